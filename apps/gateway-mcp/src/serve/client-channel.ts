import { randomUUID } from 'node:crypto'
import { type CallContext, digitsOf, type JsonObject, LOG_LEVELS, type Message } from '@sluice-mcp/wire'

/** The way back to a client, during one of its requests or between them. */
export interface ClientChannel {
  client: unknown
  shared?: boolean
  hasLeft?(): boolean
  signal?: AbortSignal
  meta?: JsonObject
  logLevel: string | undefined
  notify(notification: Message): Promise<void>
  /** Only a 2025 client can be sent a request. */
  request?(request: Message, signal: AbortSignal | undefined): Promise<JsonObject>
}

export function contextOf({
  client,
  shared,
  hasLeft,
  signal,
  meta,
  logLevel,
  notify,
  request,
}: ClientChannel): CallContext {
  const { progressToken, ...passedOn } = meta ?? {}
  const send = (notification: Message): void => void notify(notification).catch(() => {})
  return {
    client,
    shared,
    hasLeft,
    signal,
    logLevel,
    wantsLogs: request !== undefined,
    meta: meta && Object.keys(passedOn).length > 0 ? Object.assign(passedOn, digitsOf(meta)) : undefined,
    onProgress:
      progressToken === undefined
        ? undefined
        : (progress) => send({ method: 'notifications/progress', params: { ...progress, progressToken } }),
    onNotification(notification) {
      // A 2026-07-28 client gets logs only when it asks for them; an older one gets all until it sets a level.
      const lowest = LOG_LEVELS.indexOf(logLevel ?? 'debug')
      const wanted =
        notification.method === 'notifications/message'
          ? (request ?? logLevel) && LOG_LEVELS.indexOf(String(notification.params?.level)) >= lowest
          : request
      if (wanted) send(notification)
    },
    ask: request && ((question, withdrawn) => request(withElicitationId(question), withdrawn)),
  }
}

/** 2025-11-25 requires an id that 2026-07-28 dropped. */
function withElicitationId({ method, params }: Message): Message {
  return { method, params: params?.mode === 'url' ? { elicitationId: randomUUID(), ...params } : params }
}
