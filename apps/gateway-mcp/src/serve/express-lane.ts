import { isObject, type JsonObject, type Message, type Tool, type WireMessage } from '@sluice-mcp/wire'
import { instructionsFor } from '../tools/instructions.js'
import { answerModern } from './answer-modern.js'
import { ClientEvents } from './client-events.js'
import { type Envelope, MODERN_REVISION, openEnvelope } from './envelope.js'
import { contextOf, type Exchange } from './exchange.js'
import { SERVER_CAPABILITIES, SERVER_INFO } from './identity.js'
import type { LazySdk } from './lazy-sdk.js'
import { Listens } from './listens.js'
import { forModernClient } from './modern-result.js'
import { type RequestHandler, requests } from './requests.js'
import { rpcErrorOf } from './rpc-error.js'
import type { Serving } from './serving.js'
import type { StdioTransport } from './stdio-transport.js'
import { forLegacyClient } from './wrapped-content.js'

const REVISIONS: unknown[] = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']
const HANDLERS = new Map<unknown, RequestHandler>(Object.entries(requests))
const [RESOURCE_NOT_FOUND, INVALID_PARAMS] = [-32002, -32602]

const isId = (id: unknown): id is string | number => typeof id === 'string' || typeof id === 'number'

/**
 * Takes a stdio client's well-formed requests straight to the handlers that the SDK's server would call. Loading the
 * SDK doubles the gateway's start, and its checks of each message take longer than all of a call's own work. Whatever
 * needs negotiating, translating or refusing still goes to the SDK.
 */
export class ExpressLane {
  readonly serving: Serving & { events: ClientEvents }
  readonly #listens: Listens
  readonly #running = new Map<unknown, AbortController>()
  #initialized = false
  #ready = false

  constructor(
    serving: Serving,
    private readonly wire: StdioTransport,
    private readonly sdk: LazySdk,
  ) {
    const events = new ClientEvents(serving.caller, (change) => {
      if (serving.era === 'modern') this.#listens.publish(change)
      else if (this.#initialized) void this.#notify(change)
    })
    this.serving = { ...serving, events }
    this.#listens = new Listens(events, (message) => wire.write(message))
    serving.ready?.then(
      () => (this.#ready = true),
      () => {},
    )
  }

  /** Answers an `initialize` that leaves nothing to negotiate, and returns whether it was one. */
  initialize({ id, method, params }: WireMessage): boolean {
    const { protocolVersion, capabilities } = params ?? {}
    if (method !== 'initialize' || !isId(id) || !REVISIONS.includes(protocolVersion) || !isObject(capabilities))
      return false
    this.wire.write({ jsonrpc: '2.0', id, result: { protocolVersion, serverInfo: SERVER_INFO, ...this.#offer() } })
    return true
  }

  /** Returns whether it took the message. */
  take(message: WireMessage): boolean {
    const { id, method, params = {} } = message
    if (!isId(id)) return this.#takeNotification(message)
    if (this.serving.era === 'legacy') return this.#start(message, undefined)
    const envelope = openEnvelope(params)
    if (!envelope || typeof (params.requestState ?? '') !== 'string') return false
    if (method === 'subscriptions/listen') return this.#listens.open(message)
    if (method !== 'server/discover') return this.#start(message, envelope)
    const result = forModernClient(method, { supportedVersions: [MODERN_REVISION], ...this.#offer() })
    this.wire.write({ jsonrpc: '2.0', id, result })
    return true
  }

  /** Cancels what is under way. */
  close(): void {
    this.serving.events.close()
    for (const request of this.#running.values()) request.abort()
  }

  exchange(signal?: AbortSignal, meta?: unknown, envelope?: Envelope): Exchange {
    return {
      client: this.serving.client,
      signal,
      meta: envelope?.meta ?? (isObject(meta) ? meta : undefined),
      logLevel: envelope ? envelope.logLevel : this.sdk.logLevel,
      notify: this.#notify,
      request: envelope ? undefined : this.#ask,
    }
  }

  readonly #notify = async (notification: Message): Promise<void> =>
    this.wire.write({ jsonrpc: '2.0', ...notification })

  readonly #ask: Exchange['request'] = async (question, withdrawn) => (await this.sdk.server()).ask(question, withdrawn)

  #offer(): JsonObject {
    return { capabilities: SERVER_CAPABILITIES, instructions: instructionsFor(this.serving.caller.view) }
  }

  #takeNotification({ method, params }: WireMessage): boolean {
    if (method === 'notifications/initialized') {
      this.#initialized = true
      return true
    }
    if (method !== 'notifications/cancelled') return false
    this.#running.get(params?.requestId)?.abort()
    return this.#running.delete(params?.requestId) || this.#listens.cancel(params?.requestId)
  }

  #start(message: WireMessage, envelope: Envelope | undefined): boolean {
    const handler = HANDLERS.get(message.method)
    const params = handler?.params.safeParse(message.params ?? {}).data
    if (handler && params) void this.#answer(message, handler, params, envelope)
    return params !== undefined
  }

  async #answer(
    message: WireMessage,
    handler: RequestHandler,
    params: JsonObject,
    envelope: Envelope | undefined,
  ): Promise<void> {
    const { id, method = '' } = message
    const { serving } = this
    const controller = new AbortController()
    this.#running.set(id, controller)
    const response: WireMessage = { jsonrpc: '2.0', id }
    try {
      if (!this.#ready) await serving.ready
      const context = contextOf(this.exchange(controller.signal, message.params?._meta, envelope))
      response.result = envelope
        ? forModernClient(method, await answerModern(serving, handler, params, context, envelope))
        : forLegacyClient(await handler.answer(params, serving.caller, context))
    } catch (thrown) {
      const error = rpcErrorOf(thrown)
      response.error = envelope && error.code === RESOURCE_NOT_FOUND ? { ...error, code: INVALID_PARAMS } : error
    }
    if (!this.#running.delete(id)) return
    const tools = method === 'tools/list' && !envelope ? (response.result?.tools as Tool[] | undefined) : undefined
    if (tools?.some(({ outputSchema }) => outputSchema && outputSchema.type !== 'object')) this.sdk.deliver(message)
    else this.wire.write(response)
  }
}
