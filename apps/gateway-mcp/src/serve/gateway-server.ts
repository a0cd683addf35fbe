import {
  CLIENT_CAPABILITIES_META_KEY,
  type Implementation,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { type Capabilities, isObject, type JsonObject, type Message } from '@sluice-mcp/wire'
import * as z from 'zod'
import { answer2026 } from './answer-2026.js'
import { contextOf } from './client-channel.js'
import { requests } from './requests.js'
import { rpcErrorOf } from './rpc-error.js'
import type { ServedClient } from './served-client.js'
import type { RequestHandler } from './service.js'
import { subscriptionRequests } from './subscription-requests.js'
import { for2025Client } from './wrapped-content.js'

/** A person may take a while over a question. */
const ANSWER_TIMEOUT_MS = 60 * 60_000
const anyResult = z.custom<JsonObject>(isObject)

/** The SDK's server in front of one caller. */
export class GatewayServer extends Server {
  #logLevel: string | undefined

  constructor(private readonly served: ServedClient) {
    const { serverInfo, instructions, capabilities } = served.service
    super(serverInfo as Implementation, { instructions, capabilities })
    for (const method of Object.keys(requests)) {
      const handler = served.service.handlerFor(method)
      if (handler) this.#handle(method, handler.params, (params, context) => this.#answer(handler, params, context))
    }
    if (served.generation === '2025') this.#handleSessionRequests()
  }

  /** What a 2025 client has set. */
  get logLevel(): string | undefined {
    return this.#logLevel
  }

  ask(request: Message, signal: AbortSignal | undefined): Promise<JsonObject> {
    return this.request(request, anyResult, { signal, timeout: ANSWER_TIMEOUT_MS })
  }

  // The SDK would check each result against its schemas, and drop or reject what it does not know.
  protected override _wrapHandler<Handler>(_method: string, handler: Handler): Handler {
    return handler
  }

  // A wrapped server may answer what it has not declared.
  protected override assertRequestHandlerCapability(): void {}

  #handle<Params>(
    method: string,
    params: z.ZodType<Params>,
    answer: (params: Params, context: ServerContext) => Promise<JsonObject>,
  ): void {
    this.setRequestHandler(method, { params }, (given, context) =>
      answer(given, context).catch((error) => Promise.reject(protocolError(error))),
    )
  }

  async #answer(handler: RequestHandler, params: JsonObject, { mcpReq }: ServerContext): Promise<JsonObject> {
    const { generation, caller, client, shared, hasLeft, ready } = this.served
    const channel = {
      client,
      shared,
      hasLeft,
      signal: mcpReq.signal,
      meta: mcpReq._meta,
      notify: mcpReq.notify,
    }
    await ready
    if (generation === '2025') {
      const request = (message: Message, signal?: AbortSignal): Promise<JsonObject> =>
        mcpReq.send(message, anyResult, { signal, timeout: ANSWER_TIMEOUT_MS })
      const context = contextOf({ ...channel, logLevel: this.#logLevel, request })
      return for2025Client(await handler.answer(params, caller, context))
    }
    const envelope: JsonObject = mcpReq.envelope ?? {}
    const context = contextOf({ ...channel, logLevel: envelope[LOG_LEVEL_META_KEY] as string | undefined })
    const round = {
      inputResponses: mcpReq.inputResponses,
      requestState: z.string().optional().parse(mcpReq.requestState()),
    }
    const capabilities = envelope[CLIENT_CAPABILITIES_META_KEY] as Capabilities
    return answer2026(this.served, handler, params, context, { capabilities, round })
  }

  #handleSessionRequests(): void {
    const { caller, events, service } = this.served
    if (service.capabilities.logging)
      this.#handle('logging/setLevel', z.object({ level: z.string() }), async ({ level }) => {
        this.#logLevel = level
        return {}
      })
    for (const [method, handler] of subscriptionRequests(events)) {
      this.#handle(method, handler.params, (params, context) => this.#answer(handler, params, context))
    }
    if (this.served.shared) return
    this.setNotificationHandler('notifications/roots/list_changed', () => {
      for (const upstream of caller.view.catalog.upstreams.values()) upstream.rootsChanged()
    })
  }
}

function protocolError(error: unknown): ProtocolError {
  const { code, message, data } = rpcErrorOf(error)
  return new ProtocolError(code, message, data)
}
