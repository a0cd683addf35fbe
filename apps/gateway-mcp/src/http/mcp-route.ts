import type { IncomingMessage } from 'node:http'
import { classifyInboundRequest } from '@modelcontextprotocol/server'
import { ScopeError } from '@sluice-mcp/scoping'
import { isObject, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'
import { oneEntryService } from '../serve/one-entry.js'
import { ParkedCalls } from '../serve/parked-calls.js'
import { type HttpService, headerOf, identifyClient } from './identify-client.js'
import type { HttpLimits } from './options.js'
import { readBody } from './read-body.js'
import type { Reply } from './reply.js'
import { Sessions } from './sessions.js'
import { serveStateless } from './stateless.js'

const METHODS = ['POST', 'GET', 'DELETE']

/** `/mcp`: tells the two generations apart. A 2025 client has a session; a 2026-07-28 request stands alone. */
export class McpRoute {
  readonly #sessions: Sessions
  readonly #parked = new ParkedCalls()

  constructor(
    private readonly service: HttpService,
    private readonly limits: HttpLimits,
  ) {
    this.#sessions = new Sessions(limits)
  }

  async handle(request: IncomingMessage, reply: Reply): Promise<void> {
    const { method = '' } = request
    const sessionId = headerOf(request, 'mcp-session-id')
    if (!METHODS.includes(method) || (method !== 'POST' && sessionId === undefined)) {
      const message = 'Send requests by POST. GET and DELETE need an Mcp-Session-Id.'
      return reply.refuse({ status: 405, message, headers: { allow: 'POST' } })
    }
    if (method !== 'POST') return this.#sessions.handle(request, [], reply)

    const body = await readBody(request, this.limits.maxBodyBytes)
    if (body.refusal) return reply.refuse(body.refusal)
    const messages = [body.json].flat() as WireMessage[]
    const first = isObject(body.json) ? (messages[0] as WireMessage) : ({} as WireMessage)
    const { kind } = classifyInboundRequest({
      httpMethod: method,
      protocolVersionHeader: headerOf(request, 'mcp-protocol-version'),
      mcpMethodHeader: headerOf(request, 'mcp-method'),
      mcpNameHeader: headerOf(request, 'mcp-name'),
      body: body.json,
    })
    if (kind === 'legacy' && first.method !== 'initialize') return this.#sessions.handle(request, messages, reply)

    try {
      const identified = await identifyClient(this.service, request, first, kind === 'legacy')
      const served = { ...identified, service: oneEntryService(identified.caller), shared: true, parked: this.#parked }
      if (kind === 'legacy') await this.#sessions.open(served, first, reply)
      else await serveStateless(served, request, body.json, reply)
    } catch (error) {
      if (!(error instanceof GatewayError || error instanceof ScopeError)) throw error
      reply.refuse({ status: 400, code: RPC_CODES.invalidParams, id: first.id, message: error.message })
    }
  }

  async close(): Promise<void> {
    this.#parked.close()
    await this.#sessions.close()
  }
}
