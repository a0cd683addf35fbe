import { isObject, type JsonObject, type Tool, type WireMessage } from '@sluice-mcp/catalog'
import { instructionsFor } from '../tools/instructions.js'
import { contextOf, type Exchange } from './exchange.js'
import type { GatewayServer, Serving } from './gateway-server.js'
import { SERVER_CAPABILITIES, SERVER_INFO } from './identity.js'
import { type RequestHandler, requests } from './requests.js'
import { rpcErrorOf } from './rpc-error.js'
import { forLegacyClient } from './wrapped-content.js'

const REVISIONS: unknown[] = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']
const HANDLERS = new Map<unknown, RequestHandler>(Object.entries(requests))

export interface Wire {
  write(message: WireMessage): void
  /** Loads the SDK, and brings its server to where the conversation is. */
  sdk(): Promise<GatewayServer>
  /** Hands a message to that server. */
  toSdk(message: WireMessage): void
  readonly logLevel: string | undefined
}

/** An `initialize` that leaves nothing to negotiate. */
export const isPlainOpening = ({ id, method, params }: WireMessage): boolean =>
  method === 'initialize' && isId(id) && REVISIONS.includes(params?.protocolVersion) && isObject(params?.capabilities)

const isId = (id: unknown): id is string | number => typeof id === 'string' || typeof id === 'number'

/**
 * Takes a 2025-era client's well-formed requests straight to the handlers that the SDK's server would call. Loading the
 * SDK doubles the gateway's start, and its checks of each message take longer than all of a call's own work. Whatever
 * needs negotiating, asking, translating or refusing still goes to the SDK.
 */
export class ExpressLane {
  readonly #running = new Map<unknown, AbortController>()

  constructor(
    private readonly serving: Serving,
    private readonly wire: Wire,
  ) {}

  open({ id, params }: WireMessage): void {
    const instructions = instructionsFor(this.serving.caller.view)
    const result = {
      protocolVersion: params?.protocolVersion,
      capabilities: SERVER_CAPABILITIES,
      serverInfo: SERVER_INFO,
      instructions,
    }
    this.wire.write({ jsonrpc: '2.0', id, result })
  }

  /** Returns whether it took the message. */
  take(message: WireMessage): boolean {
    const { id, method, params = {} } = message
    if (method === 'notifications/cancelled') {
      this.#running.get(params?.requestId)?.abort()
      return this.#running.delete(params?.requestId)
    }
    const handler = HANDLERS.get(method)
    const parsed = isId(id) ? handler?.params.safeParse(params) : undefined
    if (!handler || !parsed?.success) return false
    void this.#answer(message, handler, parsed.data)
    return true
  }

  exchange(signal?: AbortSignal, meta?: unknown): Exchange {
    const { wire } = this
    return {
      client: this.serving.client,
      signal,
      meta: isObject(meta) ? meta : undefined,
      logLevel: wire.logLevel,
      notify: async (notification) => wire.write({ jsonrpc: '2.0', ...notification }),
      request: async (question, withdrawn) => (await wire.sdk()).ask(question, withdrawn),
    }
  }

  async #answer(message: WireMessage, handler: RequestHandler, params: JsonObject): Promise<void> {
    const { id } = message
    const abort = new AbortController()
    this.#running.set(id, abort)
    const response: WireMessage = { jsonrpc: '2.0', id }
    try {
      await this.serving.ready
      const result = await handler.answer(
        params,
        this.serving.caller,
        contextOf(this.exchange(abort.signal, message.params?._meta)),
      )
      response.result = forLegacyClient(result)
    } catch (error) {
      response.error = rpcErrorOf(error)
    }
    if (!this.#running.delete(id)) return
    const tools = message.method === 'tools/list' ? (response.result?.tools as Tool[] | undefined) : undefined
    if (tools?.some(({ outputSchema }) => outputSchema && outputSchema.type !== 'object')) this.wire.toSdk(message)
    else this.wire.write(response)
  }
}
