import type { ShapeStep } from '@sluice-mcp/results'
import type { CallContext, CatalogTool, JsonObject, ToolResult } from '@sluice-mcp/wire'

/** A call that has passed every check, and is about to be sent. */
export interface PendingCall {
  /** As they will be sent. */
  args: JsonObject
  context: CallContext
}

/** Who let a call run. */
export interface Approval {
  /**
   * - `rule`: `allow` or `reads` in the config.
   * - `mark`: the server marks the tool as read-only or not destructive.
   * - `user-once`, `user-always`: the user's answer to a question, for `user-always` also an earlier one.
   * - `client`: the MCP client's own rules and prompts.
   * - `cli-user`: whoever typed the command, or gave a delegate its task.
   * - `program`: code that uses the gateway as a library.
   */
  by: 'rule' | 'mark' | 'user-once' | 'user-always' | 'client' | 'cli-user' | 'program'
  /** For people, such as `under "db/*" in allow`. */
  reason: string
}

/** What became of a call. */
export interface CallRecord {
  /** As the caller spelt it. */
  name: string
  /** Unset when the name fits no tool in scope. */
  tool: CatalogTool | undefined
  args: unknown
  /** Unset for a call that was refused or declined. */
  approval?: Approval
  /** As `Date.now` gave it. */
  startedAt: number
  /** With the server's start and the user's answer, if it waited for them. */
  durationMs: number
  /** Whether it was handed to the server. An error with `ran: false` says that the server did not take it. */
  sent: boolean
  /** Whole, as the server gave it. */
  result?: ToolResult
  /** As the caller got it. */
  shown?: ToolResult
  /** What was done to the result, in order. Empty if it went out as it came. */
  shapeSteps?: ShapeStep[]
  /** What `read_result` takes for a result that was shortened. */
  storedId?: string
  /** Why the result went out whole although it should have been shortened. */
  shapeError?: unknown
  error?: unknown
}

/** The gateway's hooks run first, then the caller's, then the call's own. None replaces another. */
export interface CallHooks {
  /** Is awaited before a call is sent, and refuses it by throwing. */
  guard?(tool: CatalogTool, call: PendingCall): unknown
  /** Hears of each call when it has ended, also of one that was refused. Its own failure does not reach the caller. */
  onCall?(record: CallRecord): unknown
}
