import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { isInitializeRequest, SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/server'
import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import { ClientEvents } from '../serve/client-events.js'
import { GatewayServer } from '../serve/gateway-server.js'
import type { ServedClient } from '../serve/served-client.js'
import { headerOf } from './identify-client.js'
import type { HttpLimits } from './options.js'
import type { Reply } from './reply.js'
import { SessionTransport } from './session-transport.js'

interface Session {
  id: string
  transport: SessionTransport
  events: ClientEvents
  openReplies: number
}

/** The sessions of 2025 clients. Many clients never end theirs, so idle ones expire. */
export class Sessions {
  readonly #byId = new Map<string | undefined, Session>()
  /** Those without an open request or stream, the longest idle first. */
  readonly #idle = new Map<Session, NodeJS.Timeout>()

  constructor(private readonly limits: HttpLimits) {}

  async open(served: Omit<ServedClient, 'generation'>, initialize: WireMessage, reply: Reply): Promise<void> {
    if (initialize.id === undefined || !isInitializeRequest(initialize)) {
      const message = 'initialize needs an id, protocolVersion, capabilities and clientInfo.'
      return reply.refuse({ status: 400, code: RPC_CODES.invalidParams, id: initialize.id, message })
    }
    const [longestIdle] = this.#idle.keys()
    if (this.#byId.size >= this.limits.maxSessions) {
      const message = `All ${this.limits.maxSessions} sessions are in use.`
      if (!longestIdle)
        return reply.refuse({ status: 503, id: initialize.id, message, headers: { 'retry-after': '5' } })
      void this.#end(longestIdle)
    }
    const transport = new SessionTransport()
    const events = new ClientEvents(served.caller, (message) => void server.notification(message).catch(() => {}))
    const server = new GatewayServer({ ...served, generation: '2025', events, hasLeft: () => transport.hasLeft })
    const session = { id: randomUUID(), transport, events, openReplies: 0 }
    this.#byId.set(session.id, session)
    this.#holdWhileOpen(session, reply)
    await server.connect(transport)
    reply.response.setHeader('mcp-session-id', session.id)
    transport.post([initialize], reply)
  }

  async handle(request: IncomingMessage, messages: WireMessage[], reply: Reply): Promise<void> {
    const id = headerOf(request, 'mcp-session-id')
    const session = this.#byId.get(id)
    const version = headerOf(request, 'mcp-protocol-version')
    if (id === undefined) {
      reply.refuse({ status: 400, message: 'Send initialize first, and then its Mcp-Session-Id with each request.' })
    } else if (!session?.events.view) {
      // If its group has left the config, the next `initialize` says so.
      if (session) await this.#end(session)
      reply.refuse({
        status: 404,
        code: RPC_CODES.sessionNotFound,
        message: 'Session not found. Send initialize again.',
      })
    } else if (version !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
      reply.refuse({ status: 400, message: `A session speaks one of ${SUPPORTED_PROTOCOL_VERSIONS.join(', ')}.` })
    } else if (request.method === 'DELETE') {
      await this.#end(session)
      reply.response.end()
    } else {
      this.#holdWhileOpen(session, reply)
      if (request.method === 'GET') session.transport.listen(reply)
      else session.transport.post(messages, reply)
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#byId.values()].map((session) => this.#end(session)))
  }

  #holdWhileOpen(session: Session, reply: Reply): void {
    session.openReplies++
    this.#wake(session)
    reply.onClose(() => {
      if (--session.openReplies > 0 || !this.#byId.has(session.id)) return
      this.#idle.set(session, setTimeout(() => this.#end(session), this.limits.sessionIdleMs).unref())
    })
  }

  #wake(session: Session): void {
    clearTimeout(this.#idle.get(session))
    this.#idle.delete(session)
  }

  /** Cancels its calls and drops its subscriptions. */
  #end(session: Session): Promise<void> {
    this.#wake(session)
    this.#byId.delete(session.id)
    session.events.close()
    return session.transport.close()
  }
}
