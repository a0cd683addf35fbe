import {
  CLIENT_CAPABILITIES_META_KEY,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import {
  type CallContext,
  type Capabilities,
  CatalogError,
  isObject,
  type JsonObject,
  type Message,
  messageOf,
} from '@sluice-mcp/catalog'
import * as z from 'zod'
import manifest from '../../package.json' with { type: 'json' }
import type { Caller } from '../caller.js'
import { GatewayError } from '../error.js'
import { instructionsFor } from '../tools/instructions.js'
import type { ClientEvents } from './client-events.js'
import { contextOf, type Exchange } from './exchange.js'
import type { ParkedCalls } from './parked-calls.js'
import { type RequestHandler, requests } from './requests.js'

/** A person may take a while over a question. */
const ANSWER_TIMEOUT_MS = 60 * 60_000
const ASKING = ['tools/call', 'prompts/get', 'resources/read']
const anyResult = z.custom<JsonObject>(isObject)

export interface Serving {
  era: 'legacy' | 'modern'
  /** With the capabilities of the client's first message. */
  caller: Caller
  /** Tells this client from the others that share a server. */
  client: unknown
  parked: ParkedCalls
  /** Needed by a 2025-era client, to subscribe to resources. */
  events?: ClientEvents
  /** Requests wait for this, and fail with it. */
  ready?: Promise<unknown>
}

/** The SDK's server in front of one caller. */
export class GatewayServer extends Server {
  #logLevel: string | undefined

  constructor(private readonly serving: Serving) {
    const listChanged = true
    super(
      { name: 'sluice-gateway', version: manifest.version },
      {
        instructions: instructionsFor(serving.caller.view),
        capabilities: {
          tools: { listChanged },
          prompts: { listChanged },
          resources: { listChanged, subscribe: true },
          completions: {},
          logging: {},
        },
      },
    )
    for (const [method, handler] of Object.entries(requests)) {
      this.#handle(method, handler.params, (params, context) => this.#answer(method, handler, params, context))
    }
    if (serving.era === 'legacy') this.#handleSessionRequests()
  }

  /** The way to a 2025-era client outside its requests. */
  exchange(): Exchange {
    return {
      client: this.serving.client,
      logLevel: this.#logLevel,
      notify: (notification) => this.notification(notification),
      request: (request, signal) => this.request(request, anyResult, { signal, timeout: ANSWER_TIMEOUT_MS }),
    }
  }

  /** Answers a 2025-era client. */
  async answer(handler: RequestHandler, params: JsonObject, exchange: Exchange): Promise<JsonObject> {
    await this.serving.ready
    const result = await handler.answer(params, this.serving.caller, contextOf(exchange))
    // Before 2026-07-28, structured content had to be an object.
    const plain = result.structuredContent === undefined || isObject(result.structuredContent)
    return plain ? result : this.projectCallToolResult(result as never, undefined)
  }

  // The SDK would check each result against its schemas, and drop or reject what it does not know.
  protected override _wrapHandler<Handler>(_method: string, handler: Handler): Handler {
    return handler
  }

  #handle<Params>(
    method: string,
    params: z.ZodType<Params>,
    answer: (params: Params, context: ServerContext) => Promise<JsonObject>,
  ): void {
    this.setRequestHandler(method, { params }, (given, context) =>
      answer(given, context).catch((error) => Promise.reject(protocolError(error))),
    )
  }

  async #answer(
    method: string,
    handler: RequestHandler,
    params: JsonObject,
    { mcpReq }: ServerContext,
  ): Promise<JsonObject> {
    const { era, caller, client, parked, ready } = this.serving
    const exchange = { client, signal: mcpReq.signal, meta: mcpReq._meta, notify: mcpReq.notify }
    if (era === 'legacy') {
      const request = (message: Message, signal?: AbortSignal): Promise<JsonObject> =>
        mcpReq.send(message, anyResult, { signal, timeout: ANSWER_TIMEOUT_MS })
      return this.answer(handler, params, { ...exchange, logLevel: this.#logLevel, request })
    }
    await ready
    const envelope: JsonObject = mcpReq.envelope ?? {}
    const current = caller.gateway.caller({
      ...caller.options,
      capabilities: envelope[CLIENT_CAPABILITIES_META_KEY] as Capabilities,
    })
    const context = contextOf({ ...exchange, logLevel: envelope[LOG_LEVEL_META_KEY] as string | undefined })
    const work = (within: CallContext): Promise<JsonObject> => handler.answer(params, current, within)
    if (!ASKING.includes(method)) return work(context)
    const requestState = z.string().optional().parse(mcpReq.requestState())
    return parked.run(work, { ...context, round: { inputResponses: mcpReq.inputResponses, requestState } })
  }

  #handleSessionRequests(): void {
    const { caller, events } = this.serving
    const resource = z.object({ uri: z.string() })
    this.#handle('logging/setLevel', z.object({ level: z.string() }), async ({ level }) => {
      this.#logLevel = level
      return {}
    })
    this.#handle('resources/subscribe', resource, async ({ uri }) => {
      await events?.subscribe(uri)
      return {}
    })
    this.#handle('resources/unsubscribe', resource, async ({ uri }) => {
      events?.unsubscribe(uri)
      return {}
    })
    this.setNotificationHandler('notifications/roots/list_changed', () => {
      for (const upstream of caller.view.catalog.upstreams.values()) upstream.rootsChanged()
    })
  }
}

/** An upstream's own error keeps its code and data. */
export function protocolError(error: unknown): ProtocolError {
  if (error instanceof CatalogError && error.rpc)
    return new ProtocolError(error.rpc.code, error.rpc.message, error.rpc.data)
  const invalid = error instanceof GatewayError || error instanceof z.ZodError
  return new ProtocolError(invalid ? -32602 : -32603, messageOf(error))
}
