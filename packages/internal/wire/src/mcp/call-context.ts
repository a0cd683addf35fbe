import type { JsonObject } from './types.js'

export const LOG_LEVELS = ['debug', 'info', 'notice', 'warning', 'error', 'critical', 'alert', 'emergency']

export interface Message {
  method: string
  params?: JsonObject
}

/** What a request carries from its caller. Everything is optional. */
export interface CallContext {
  signal?: AbortSignal
  /** Tells callers apart. A server's question goes to a caller only while no other has a request under way there. */
  client?: unknown
  /** Other clients use the same server, so a 2025 one is not given this caller's roots. */
  shared?: boolean
  /** For a `shared` caller with a lasting connection. While it is there, others get no log line that may be its own. */
  hasLeft?(): boolean
  /** Sent on as `_meta`. */
  meta?: JsonObject
  /** Sent on beside a call's name and arguments, such as `task`. */
  extraParams?: JsonObject
  /** The lowest level of log messages to ask the server for. */
  logLevel?: string
  /** Without `logLevel`: takes whatever the server logs. A 2026-07-28 server logs nothing unless it is asked. */
  wantsLogs?: boolean
  onProgress?(progress: { progress: number; total?: number; message?: string }): void
  /** Log messages, the end of a URL elicitation, and what a wrapped server has of its own. */
  onNotification?(notification: Message): void
  /** Answers sampling, elicitation and roots requests, in whichever way the server's revision asks them. */
  ask?(request: Message, signal?: AbortSignal): Promise<JsonObject>
  /** Set by a caller that runs multi-round-trip requests itself: it gets `input_required` results as they come. */
  round?: { inputResponses?: JsonObject; requestState?: string }
}

export const CALL_CONTEXT_KEYS: (keyof CallContext)[] = [
  'signal',
  'client',
  'shared',
  'hasLeft',
  'meta',
  'extraParams',
  'logLevel',
  'wantsLogs',
  'onProgress',
  'onNotification',
  'ask',
  'round',
]
