import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'
import type { CallContext } from '../call-context.js'
import type { JsonObject } from '../mcp-types.js'
import type { WireMessage } from '../stdio/messages.js'

export interface RelayOptions extends Pick<CallContext, 'signal' | 'onProgress'> {
  meta: JsonObject | undefined
  timeoutMs: number | undefined
}

interface Pending {
  onProgress: CallContext['onProgress']
  /** Takes the response, or why none will come. */
  settle(outcome: WireMessage | Error): void
}

// Far above the ids of the SDK's own requests, and still a 32-bit integer.
const FIRST_ID = 1_000_000

/**
 * Carries the requests that Sluice only passes on, beside the SDK's client and over its transport. The client would
 * check each result against its own schemas, so that one unknown content type or one malformed tool lost the rest.
 */
export class Relay {
  #nextId = FIRST_ID
  readonly #pending = new Map<unknown, Pending>()

  constructor(
    private readonly transport: Transport,
    /** The `_meta` that every message needs from 2026-07-28 on. */
    private readonly envelope: JsonObject | undefined,
  ) {
    const toClient = transport.onmessage
    transport.onmessage = (message, extra) => {
      if (!this.#take(message as WireMessage)) toClient?.(message, extra)
    }
  }

  /** Resolves with the response, also an error response. Rejects when there will be none. */
  request(
    method: string,
    params: JsonObject,
    { signal, onProgress, meta, timeoutMs }: RelayOptions,
  ): Promise<WireMessage> {
    const id = this.#nextId++
    return new Promise((resolve, reject) => {
      // From 2026-07-28 on, a request over HTTP is cancelled by closing its stream.
      const stream = this.envelope && this.transport.hasPerRequestStream ? new AbortController() : undefined
      const settle = (outcome: WireMessage | Error): void => {
        this.#pending.delete(id)
        clearTimeout(timer)
        signal?.removeEventListener('abort', onAbort)
        if (outcome instanceof Error) reject(outcome)
        else resolve(outcome)
      }
      const cancel = (reason: string): void => {
        settle(new Error(reason))
        if (stream) stream.abort()
        else this.#cancel(id, reason)
      }
      const onAbort = (): void => cancel('the call was cancelled')
      const timer =
        timeoutMs === undefined ? undefined : setTimeout(cancel, timeoutMs, `it did not answer in ${timeoutMs} ms`)
      signal?.addEventListener('abort', onAbort)
      this.#pending.set(id, { onProgress, settle })

      const _meta =
        this.envelope || meta || onProgress ? { ...meta, ...this.envelope, progressToken: onProgress && id } : undefined
      const onRequestStreamEnd = (): void => settle(new Error('it closed the stream without an answer'))
      this.transport
        .send(
          { jsonrpc: '2.0', id, method, params: { ...params, _meta } },
          { requestSignal: stream?.signal, onRequestStreamEnd },
        )
        .catch((error: unknown) => settle(error instanceof Error ? error : new Error(String(error))))
    })
  }

  failAll(error: Error): void {
    for (const { settle } of this.#pending.values()) settle(error)
  }

  #cancel(requestId: number, reason: string): void {
    const params = { requestId, reason, _meta: this.envelope }
    this.transport.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params } as JSONRPCMessage).catch(() => {})
  }

  #take(message: WireMessage): boolean {
    if (message.method === 'notifications/progress') {
      const { progressToken, _meta, ...progress } = message.params ?? {}
      this.#pending.get(Number(progressToken))?.onProgress?.(progress as { progress: number })
      return true
    }
    const id = Number(message.id)
    if (message.method !== undefined || !(id >= FIRST_ID)) return false
    this.#pending.get(id)?.settle(message) // A late answer to a cancelled request is dropped.
    return true
  }
}
