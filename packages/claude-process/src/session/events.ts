export type JsonObject = Record<string, unknown>

export type Failure =
  | 'not_logged_in'
  | 'rate_limit'
  | 'api_error'
  | 'max_turns'
  | 'max_budget'
  | 'no_structured_output'
  | 'timeout'
  | 'exited'
  | 'other'

export interface TurnResult {
  /** `denied`: the turn ended well, but a tool that it wanted was refused. */
  outcome: 'success' | 'denied' | 'interrupted' | 'error'
  /** Set when the outcome is `error`. */
  failure?: Failure
  /** The answer, or what went wrong. */
  text: string
  /** The answer in the form of `jsonSchema`. */
  structured?: unknown
  /** A line for each refused tool call. */
  denials?: string[]
  /** The messages that this answers: several if they were merged, none after background work. */
  messageIds: string[]
  /** Of this turn alone. */
  costUsd: number
}

export interface ApprovalRequest {
  requestId: string
  kind: 'permission' | 'question' | 'plan'
  tool: string
  input: JsonObject
}

export interface Retry {
  attempt: number
  error: string
}

export type SessionEvent =
  | { type: 'turn'; sessionId: string; cwd: string; failedServers: string[] }
  | { type: 'text_delta'; text: string }
  | { type: 'text'; text: string; subagent: boolean }
  | { type: 'tool_call'; id: string; name: string; input: JsonObject; subagent: boolean }
  | { type: 'tool_result'; id: string; isError: boolean; preview: string }
  | { type: 'request'; request: ApprovalRequest }
  | { type: 'request_withdrawn'; requestId: string }
  | { type: 'retry'; retry: Retry }
  | { type: 'background'; tasks: string[] }
  | { type: 'result'; result: TurnResult }
  | { type: 'exit'; exitCode: number | undefined }
