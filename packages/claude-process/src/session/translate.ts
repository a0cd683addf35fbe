import { type Block, oneLine, textOf } from '../content.js'
import type { ApprovalRequest, SessionEvent } from './events.js'
import type { SystemEvent, WireEvent } from './wire.js'

const REQUEST_KINDS: Record<string, ApprovalRequest['kind']> = { AskUserQuestion: 'question', ExitPlanMode: 'plan' }
const ALWAYS_ASKING = ['rule', 'hook', 'safetyCheck']

/** The typed events in one line of output. Results depend on what came before, so `SessionState` makes those. */
export function translate(wire: WireEvent): SessionEvent[] {
  switch (wire.type) {
    case 'stream_event': {
      const text = wire.event.delta?.text
      return text && !wire.parent_tool_use_id ? [{ type: 'text_delta', text }] : []
    }
    case 'assistant':
      return wire.message.content.flatMap((block) => blockEvents(block, Boolean(wire.parent_tool_use_id)))
    case 'user':
      return wire.message.content.flatMap(({ tool_use_id: id, is_error, content }) =>
        id ? { type: 'tool_result', id, isError: is_error === true, preview: oneLine(textOf(content), 200) } : [],
      )
    case 'control_request':
      return wire.request.subtype === 'can_use_tool' ? [{ type: 'request', request: approvalRequest(wire) }] : []
    case 'control_cancel_request':
      return [{ type: 'request_withdrawn', requestId: wire.request_id }]
    case 'system':
      return systemEvents(wire)
    default:
      return []
  }
}

function approvalRequest({ request_id, request }: Extract<WireEvent, { type: 'control_request' }>): ApprovalRequest {
  const { tool_name: tool, input, decision_reason: reason, decision_reason_type: reasonType = '' } = request
  const suggestedRules = request.permission_suggestions.flatMap(({ behavior, rules = [] }) =>
    behavior === 'allow' ? rules : [],
  )
  return {
    requestId: request_id,
    kind: REQUEST_KINDS[tool] ?? 'permission',
    tool,
    input,
    ...(reason && { reason }),
    ...(request.agent_id && { subagent: true }),
    ...(ALWAYS_ASKING.includes(reasonType) && { alwaysAsks: true }),
    ...(suggestedRules.length > 0 && { suggestedRules }),
  }
}

function blockEvents({ type, text, id = '', name = '', input = {} }: Block, subagent: boolean): SessionEvent[] {
  if (type === 'tool_use') return [{ type: 'tool_call', id, name, input, subagent }]
  return text ? [{ type: 'text', text, subagent }] : []
}

function systemEvents(wire: SystemEvent): SessionEvent[] {
  switch (wire.subtype) {
    case 'init': {
      const failedServers = wire.mcp_servers.filter(({ status }) => status === 'failed').map(({ name }) => name)
      return [{ type: 'turn', sessionId: wire.session_id, cwd: wire.cwd, failedServers }]
    }
    case 'api_retry':
      return [{ type: 'retry', retry: { attempt: wire.attempt, error: wire.error } }]
    case 'background_tasks_changed':
      return [{ type: 'background', tasks: wire.tasks.map(({ description }) => description) }]
    default:
      return []
  }
}
