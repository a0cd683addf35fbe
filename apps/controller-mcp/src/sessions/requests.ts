import type { ApprovalRequest, ClaudeSession } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import { pageOf } from '../page.js'

// An open request is repeated in every answer about its process. A plan is there to be read, so it may be longer.
const WHOLE_LENGTH: Record<ApprovalRequest['kind'], number> = { permission: 4000, question: 20_000, plan: 20_000 }
const FIELD_LENGTH = 500

/** A request as the caller sees it. Of a long input, only the start of each field. */
export function showRequest({ requestId, kind, tool, input, reason, subagent }: ApprovalRequest): object {
  const shown = { requestId, kind, tool, input, reason, subagent }
  const { length } = JSON.stringify(input)
  if (length <= WHOLE_LENGTH[kind]) return shown
  const start = Object.fromEntries(Object.entries(input).map(([name, value]) => [name, startOf(value)]))
  const omittedCharacters = Math.max(length - JSON.stringify(start).length, 0)
  return { ...shown, input: start, omittedCharacters, note: 'claude_get_output with this requestId gives all of it.' }
}

function startOf(value: unknown): unknown {
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  return text.length > FIELD_LENGTH ? `${text.slice(0, FIELD_LENGTH)}…` : value
}

/** The whole input of an open request as JSON, a page at a time. */
export function readRequest({ state }: ClaudeSession, requestId: string, cursor: number | undefined): object {
  const request = state.requests.get(requestId)
  if (!request) throw new ControllerError('BAD_ARGUMENT', `No request ${requestId} is open.`)
  const { text, ...position } = pageOf(JSON.stringify(request.input), cursor)
  return { tool: request.tool, inputJson: text, ...position }
}
