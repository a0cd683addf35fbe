import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client'
import type { CallContext, JsonObject, RpcError, WireMessage } from '@sluice-mcp/wire'
import QuickLRU from 'quick-lru'

/** The errors with which a request fails. */
export interface Faults {
  noAnswer(cause: unknown): Error
  refused(error: RpcError): Error
}

interface Pending extends Pick<CallContext, 'signal' | 'onProgress'> {
  resolve(result: JsonObject): void
  reject(error: Error): void
  onAbort(): void
  timer: NodeJS.Timeout | undefined
  /** From 2026-07-28 on, a request over HTTP is cancelled by closing its stream. */
  stream: AbortController | undefined
}

// Far above the ids of the SDK's own requests, and still a 32-bit integer.
const FIRST_ID = 1_000_000
const MAX_TASKS = 1000

/**
 * Carries the requests that Sluice only passes on, beside the SDK's client and over its transport. The client would
 * check each result against its own schemas, so that one unknown content type or one malformed tool lost the rest.
 */
export class Forwarder {
  #nextId = FIRST_ID
  readonly #pending = new Map<number, Pending>()
  /** A request that was answered with a task goes on reporting its progress. */
  readonly #tasks = new QuickLRU<number, Pending>({ maxSize: MAX_TASKS })

  constructor(
    private readonly transport: Transport,
    /** The `_meta` that every message needs from 2026-07-28 on. */
    private readonly envelope: JsonObject | undefined,
    private readonly faults: Faults,
  ) {
    const toClient = transport.onmessage
    transport.onmessage = (message, extra) => {
      if (!this.#take(message as WireMessage)) toClient?.(message, extra)
    }
  }

  request(
    method: string,
    given: JsonObject,
    { signal, onProgress, meta }: CallContext,
    timeoutMs: number | undefined,
  ): Promise<JsonObject> {
    const { envelope, transport } = this
    const id = this.#nextId++
    const stream = envelope && transport.hasPerRequestStream ? new AbortController() : undefined
    const params =
      envelope || meta || onProgress
        ? { ...given, _meta: { ...meta, ...envelope, progressToken: onProgress && id } }
        : given
    const onRequestStreamEnd = (): void => this.#fail(id, new Error('it closed the stream without an answer'))
    // No transport answers within `send`, so the server can be at work while the rest is set up.
    transport
      .send({ jsonrpc: '2.0', id, method, params }, { requestSignal: stream?.signal, onRequestStreamEnd })
      .catch((cause: unknown) => this.#fail(id, cause))
    return new Promise((resolve, reject) => {
      const onAbort = (): void => this.#cancel(id, 'the call was cancelled')
      const timer =
        timeoutMs === undefined
          ? undefined
          : setTimeout(() => this.#cancel(id, `it did not answer in ${timeoutMs} ms`), timeoutMs)
      signal?.addEventListener('abort', onAbort)
      this.#pending.set(id, { resolve, reject, onProgress, signal, onAbort, timer, stream })
    })
  }

  failAll(cause: Error): void {
    for (const id of [...this.#pending.keys()]) this.#fail(id, cause)
  }

  /** Gives nothing for a request that has ended already: a late answer to a cancelled one is dropped. */
  #end(id: number): Pending | undefined {
    const pending = this.#pending.get(id)
    if (!pending) return undefined
    this.#pending.delete(id)
    clearTimeout(pending.timer)
    pending.signal?.removeEventListener('abort', pending.onAbort)
    return pending
  }

  #fail(id: number, cause: unknown): void {
    this.#end(id)?.reject(this.faults.noAnswer(cause))
  }

  #cancel(requestId: number, reason: string): void {
    const pending = this.#end(requestId)
    const params = { requestId, reason, _meta: this.envelope }
    const notice = { jsonrpc: '2.0', method: 'notifications/cancelled', params } as JSONRPCMessage
    pending?.reject(this.faults.noAnswer(new Error(reason)))
    if (pending?.stream) pending.stream.abort()
    else this.transport.send(notice).catch(() => {})
  }

  #take({ id, method, params, result, error }: WireMessage): boolean {
    if (method === 'notifications/progress') {
      const { progressToken, _meta, ...progress } = params ?? {}
      const request = this.#pending.get(Number(progressToken)) ?? this.#tasks.get(Number(progressToken))
      request?.onProgress?.(progress as { progress: number })
      return true
    }
    if (method !== undefined || !(Number(id) >= FIRST_ID)) return false
    const pending = this.#end(Number(id))
    if (pending?.onProgress && result?.task) this.#tasks.set(Number(id), pending)
    try {
      if (error) pending?.reject(this.faults.refused(error))
      else pending?.resolve(result ?? {})
    } catch (unreadable) {
      pending?.reject(this.faults.noAnswer(unreadable))
    }
    return true
  }
}
