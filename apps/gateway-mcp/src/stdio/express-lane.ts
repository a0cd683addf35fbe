import { isObject, type JsonObject, type Message, RPC_CODES, type Tool, type WireMessage } from '@sluice-mcp/wire'
import { answer2026 } from '../serve/answer-2026.js'
import { type ClientChannel, contextOf } from '../serve/client-channel.js'
import { ClientEvents } from '../serve/client-events.js'
import { type Envelope, openEnvelope } from '../serve/envelope.js'
import { rpcErrorOf } from '../serve/rpc-error.js'
import type { ServedClient } from '../serve/served-client.js'
import type { RequestHandler } from '../serve/service.js'
import { subscriptionRequests } from '../serve/subscription-requests.js'
import { for2025Client } from '../serve/wrapped-content.js'
import type { LazySdk } from './lazy-sdk.js'
import { OpenSubscriptions } from './open-subscriptions.js'
import { answerDiscover, for2026Client } from './result-2026.js'
import type { StdioTransport } from './stdio-transport.js'
import { isWellFormedRequest } from './well-formed.js'

/** The SDK keeps the state that these change. */
const SESSION_METHODS = ['initialize', 'ping', 'logging/setLevel', 'notifications/roots/list_changed']

/**
 * Takes a stdio client's well-formed requests straight to the handlers that the SDK's server would call. Loading the
 * SDK doubles the gateway's start, and its checks of each message take longer than all of a call's own work. Whatever
 * needs negotiating, translating or refusing still goes to the SDK.
 */
export class ExpressLane {
  readonly served: ServedClient & { events: ClientEvents }
  readonly #subscriptions: OpenSubscriptions
  readonly #subscriptionRequests: Map<string, RequestHandler>
  readonly #running = new Map<unknown, AbortController>()
  #initialized = false

  constructor(
    served: ServedClient,
    private readonly wire: StdioTransport,
    private readonly sdk: LazySdk,
  ) {
    const events = new ClientEvents(served.caller, (change) => {
      if (served.generation === '2026') this.#subscriptions.publish(change)
      else if (this.#initialized) void this.#notify(change)
    })
    this.served = { ...served, events }
    this.#subscriptionRequests = subscriptionRequests(events)
    this.#subscriptions = new OpenSubscriptions(events, (message) => wire.write(message))
  }

  /** Returns whether it took the message. */
  take(message: WireMessage): boolean {
    const { id, method, params = {} } = message
    if (method === undefined || SESSION_METHODS.includes(method)) return false
    if (id === undefined) return this.#takeNotification({ method, params: message.params })
    if (!isWellFormedRequest(message)) return false
    if (this.served.generation === '2025') return this.#start(message, undefined)
    // Only 2025 has these, so the SDK refuses them.
    if (this.#subscriptionRequests.has(method)) return false
    const envelope = openEnvelope(params)
    if (!envelope || typeof (params.requestState ?? '') !== 'string') return false
    if (method === 'subscriptions/listen') return this.#subscriptions.open(message)
    if (method !== 'server/discover') return this.#start(message, envelope)
    this.wire.write(answerDiscover(message, this.served.service))
    return true
  }

  /** Cancels what is under way. */
  close(): void {
    this.served.events.close()
    for (const request of this.#running.values()) request.abort()
  }

  channel(signal?: AbortSignal, meta?: unknown, envelope?: Envelope): ClientChannel {
    return {
      client: this.served.client,
      signal,
      meta: envelope?.meta ?? (isObject(meta) ? meta : undefined),
      logLevel: envelope ? envelope.logLevel : this.sdk.logLevel,
      notify: this.#notify,
      request: envelope ? undefined : this.#ask,
    }
  }

  readonly #notify = async (notification: Message): Promise<void> =>
    this.wire.write({ jsonrpc: '2.0', ...notification })

  readonly #ask: ClientChannel['request'] = async (question, withdrawn) =>
    (await this.sdk.server()).ask(question, withdrawn)

  #takeNotification({ method, params }: Message): boolean {
    const { service } = this.served
    if (method === 'notifications/cancelled') {
      this.#running.get(params?.requestId)?.abort()
      return this.#running.delete(params?.requestId) || this.#subscriptions.cancel(params?.requestId)
    }
    if (method === 'notifications/initialized') {
      this.#initialized = true
      service.onInitialized?.()
    } else {
      service.onNotification?.({ method, params })
    }
    return true
  }

  #start(message: WireMessage, envelope: Envelope | undefined): boolean {
    const { method = '' } = message
    const handler = this.#subscriptionRequests.get(method) ?? this.served.service.handlerFor(method)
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
    const { served } = this
    const controller = new AbortController()
    this.#running.set(id, controller)
    const response: WireMessage = { jsonrpc: '2.0', id }
    try {
      await served.ready
      const context = contextOf(this.channel(controller.signal, message.params?._meta, envelope))
      response.result = envelope
        ? for2026Client(method, await answer2026(served, handler, params, context, envelope), served.service)
        : for2025Client(await handler.answer(params, served.caller, context))
    } catch (thrown) {
      const error = rpcErrorOf(thrown)
      response.error =
        envelope && error.code === RPC_CODES.resourceNotFound ? { ...error, code: RPC_CODES.invalidParams } : error
    }
    if (!this.#running.delete(id)) return
    const tools = method === 'tools/list' && !envelope ? (response.result?.tools as Tool[] | undefined) : undefined
    if (tools?.some(({ outputSchema }) => outputSchema && outputSchema.type !== 'object')) this.sdk.deliver(message)
    else this.wire.write(response)
  }
}
