import type { ContinuedAnswer } from './continued-answer.js'
import type { Failure, Retry, StopReason, TurnResult } from './events.js'
import { type OutputSchema, parseOutput } from './output-schema.js'
import type { TurnErrors } from './turn-errors.js'
import type { WireResult } from './wire.js'

export type Outcome = Omit<TurnResult, 'messageIds' | 'costUsd' | 'usage'>

interface Turn extends TurnErrors {
  continuedAnswer: ContinuedAnswer
  retry: Retry | undefined
  stopReason: StopReason | undefined
  outputSchema: OutputSchema | undefined
}

const NOT_LOGGED_IN = 'Claude Code could not log in. Run `claude auth login`, or check ANTHROPIC_API_KEY.'

/** The first refusal may only be a token that is due for renewal. After the second, the CLI would retry in vain for three minutes. */
export const isLoginRefused = (retry: Retry | undefined): boolean =>
  retry?.error === 'authentication_failed' && retry.attempt >= 2

// The ways for a turn to end in which the model had its say. Any other that the CLI comes up with is a failure.
const FINISHED = ['completed', 'stop_hook_prevented', 'background_requested']

const failed = (failure: Failure, text: string): Outcome => ({ outcome: 'error', failure, text })

export const stoppedOutcome = (reason: StopReason | undefined, text = ''): Outcome =>
  reason ? failed(reason.failure, reason.text) : { outcome: 'interrupted', text }

export const timeoutReason = (timeoutMs: number | undefined, retry: Retry | undefined): StopReason => ({
  failure: retry?.error === 'rate_limit' ? 'rate_limit' : 'timeout',
  text: `Not finished after ${timeoutMs} ms.${retry ? ` The API was failing: ${retry.error}.` : ''}`,
})

/** The CLI says `success` also after an API error, a blocked prompt, a refused tool or a missing structured answer. */
export function outcomeOf(wire: WireResult, turn: Turn): Outcome {
  const { denials } = turn
  const ending = unfinishedOutcome(wire, turn) ?? finishedOutcome(wire, turn)
  if (denials.length === 0) return ending
  return { ...ending, outcome: ending.outcome === 'success' ? 'denied' : ending.outcome, denials }
}

function unfinishedOutcome(wire: WireResult, turn: Turn): Outcome | undefined {
  const text = wire.result || wire.errors?.join('\n') || ''
  const reason = wire.terminal_reason ?? 'completed'
  if (reason.startsWith('aborted')) {
    return isLoginRefused(turn.retry) ? failed('not_logged_in', NOT_LOGGED_IN) : stoppedOutcome(turn.stopReason)
  }
  if (wire.is_error || wire.subtype !== 'success') {
    const failure = failureOf(wire)
    const why = failure === 'not_logged_in' ? `${NOT_LOGGED_IN} (${text})` : text || wire.subtype
    return failed(failure, [why, turn.continuedAnswer.unfinished].filter(Boolean).join('\n\nThe answer so far:\n'))
  }
  if (wire.prompt_ending || turn.commandFailed || ranNothing(wire))
    return failed('blocked', text || 'The prompt did not reach the model.')
  if (reason === 'hook_stopped') return failed('blocked', `A hook stopped the turn. ${text}`.trim())
  return FINISHED.includes(reason) ? undefined : failed('other', `The turn ended early: ${reason}. ${text}`.trim())
}

/** A built-in command needs no model. A prompt or one of the user's own commands does, if only in a subagent. */
function ranNothing({
  num_turns,
  local_command = 'custom',
  model_usage_since_last_result: spent,
}: WireResult): boolean {
  return num_turns === 0 && local_command === 'custom' && !spent?.usage.outputTokens
}

function finishedOutcome(wire: WireResult, { continuedAnswer, apiErrors, outputSchema }: Turn): Outcome {
  const value = wire.structured_output
  // Beside a structured answer, the text is that answer as JSON.
  const text = value === undefined ? continuedAnswer.join(wire.result ?? '') : (wire.result ?? '')
  const parsed = outputSchema && value !== undefined ? parseOutput(outputSchema, value) : undefined
  if (parsed && 'problem' in parsed) return missingStructure(parsed.problem)
  if (apiErrors.length > 0) return { ...failed('api_error', [...apiErrors, text].join('\n\n')), ...parsed }
  if (outputSchema && !parsed && !wire.local_command && !wire.origin) return missingStructure(text)
  return { outcome: 'success', text, ...parsed }
}

const missingStructure = (detail: string): Outcome =>
  failed('no_structured_output', `The answer does not follow jsonSchema: ${detail}`)

function failureOf({ subtype, terminal_reason, api_error, api_error_status }: WireResult): Failure {
  if (subtype === 'error_max_turns') return 'max_turns'
  if (subtype === 'error_max_budget_usd') return 'max_budget'
  if (subtype.includes('structured_output')) return 'no_structured_output'
  if (api_error === 'no_credential' || api_error_status === 401) return 'not_logged_in'
  if (api_error_status === 429) return 'rate_limit'
  return terminal_reason === 'api_error' ? 'api_error' : 'other'
}
