import type { Spending } from './usage.js'

export type JsonObject = Record<string, unknown>

export type Failure =
  | 'not_logged_in'
  | 'rate_limit'
  | 'api_error'
  | 'max_turns'
  | 'max_budget'
  | 'no_structured_output'
  | 'blocked'
  | 'timeout'
  | 'exited'
  | 'other'

/** Why work was stopped before its end. */
export interface StopReason {
  failure: Failure
  text: string
}

/** Its cost and tokens are those of this turn alone. */
export interface TurnResult<Output = unknown> extends Spending {
  /** `denied`: the turn ended well, but a tool that it wanted was refused. */
  outcome: 'success' | 'denied' | 'interrupted' | 'error'
  /** Set when the outcome is `error`. */
  failure?: Failure
  /** The answer, or what went wrong. */
  text: string
  /** The answer in the form of `jsonSchema`. */
  structured?: Output
  /** A line for each refused tool call. */
  denials?: string[]
  /** The messages that this answers: several if they were merged, none after background work. */
  messageIds: string[]
}

export interface ApprovalRequest {
  requestId: string
  kind: 'permission' | 'question' | 'plan'
  tool: string
  input: JsonObject
  /** Why the CLI asks, where it says. */
  reason?: string
  /** A subagent asks, not the session itself. */
  subagent?: true
  /** An `ask` rule, a hook or a protected path wants an answer each time, so none is remembered. */
  alwaysAsks?: true
  /** The rules that the CLI would offer a person, so as not to ask again. */
  suggestedRules?: { toolName: string; ruleContent?: string }[]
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
