import type { Failure, Retry, TurnResult } from './events.js'
import type { TurnErrors } from './turn-errors.js'
import type { WireResult } from './wire.js'

type Outcome = Omit<TurnResult, 'messageIds' | 'costUsd'>

interface Turn extends TurnErrors {
  retry: Retry | undefined
  wantsStructure: boolean
}

const NOT_LOGGED_IN = 'Claude Code could not log in. Run `claude auth login`, or check ANTHROPIC_API_KEY.'

/** The first refusal may only be a token that is due for renewal. After the second, the CLI would retry in vain for three minutes. */
export const isLoginRefused = (retry: Retry | undefined): boolean =>
  retry?.error === 'authentication_failed' && retry.attempt >= 2

/** The CLI says `success` also after an API error, a refused tool or a missing structured answer. */
export function outcomeOf(wire: WireResult, turn: Turn): Outcome {
  const { denials, apiErrors } = turn
  const text = wire.result || wire.errors?.join('\n') || ''
  const failed = (failure: Failure, why: string): Outcome => ({ outcome: 'error', failure, text: why, ...denied })
  const denied = denials.length > 0 && { denials }

  if (wire.terminal_reason?.startsWith('aborted')) {
    return isLoginRefused(turn.retry)
      ? failed('not_logged_in', NOT_LOGGED_IN)
      : { outcome: 'interrupted', text: '', ...denied }
  }
  if (wire.is_error || wire.subtype !== 'success') {
    const failure = failureOf(wire)
    return failed(failure, failure === 'not_logged_in' ? `${NOT_LOGGED_IN} (${text})` : text || wire.subtype)
  }
  const structured = wire.structured_output
  const answer = structured !== undefined && { structured }
  if (apiErrors.length > 0) return { ...failed('api_error', [...apiErrors, text].join('\n\n')), ...answer }
  if (turn.wantsStructure && structured === undefined && !wire.local_command && !wire.origin) {
    return failed('no_structured_output', `The answer does not follow jsonSchema: ${text}`)
  }
  return { outcome: denied ? 'denied' : 'success', text, ...answer, ...denied }
}

function failureOf({ subtype, terminal_reason, api_error, api_error_status }: WireResult): Failure {
  if (subtype === 'error_max_turns') return 'max_turns'
  if (subtype === 'error_max_budget_usd') return 'max_budget'
  if (subtype.includes('structured_output')) return 'no_structured_output'
  if (api_error === 'no_credential' || api_error_status === 401) return 'not_logged_in'
  if (api_error_status === 429) return 'rate_limit'
  return terminal_reason === 'api_error' ? 'api_error' : 'other'
}
