import { type Capabilities, CLIENT_NAME, configsAbove, type Message, type WireMessage } from '@sluice-mcp/catalog'
import type { Caller } from '../caller.js'
import type { Gateway } from '../gateway.js'
import { ClientEvents } from './client-events.js'
import { contextOf } from './exchange.js'
import { ExpressLane, isPlainOpening, type Wire } from './express-lane.js'
import type { GatewayServer, Serving } from './gateway-server.js'
import { Listens } from './listens.js'
import { clientIn } from './opening.js'
import { ParkedCalls } from './parked-calls.js'
import { StdioTransport } from './stdio-transport.js'

type Sdk = typeof import('./sdk-stdio.js')

/** Serves one client on stdin and stdout. `prepare` runs once its capabilities are known, and requests wait for it. */
export function serveStdio(gateway: Gateway, prepare: (caller: Caller) => Promise<unknown>): Promise<void> {
  return new StdioSession(gateway, prepare).transport.closed
}

class StdioSession implements Wire {
  readonly transport = new StdioTransport(process.stdin, process.stdout, (message) => this.#receive(message))
  readonly #listens = new Listens()
  #capabilities: Capabilities | undefined
  #serving: (Serving & { events: ClientEvents }) | undefined
  #server: GatewayServer | undefined
  #loaded: Promise<Sdk> | undefined
  /** With the `initialize` that it answered. */
  #express: { lane: ExpressLane; opening: WireMessage } | undefined
  #initialized = false

  constructor(
    private readonly gateway: Gateway,
    private readonly prepare: (caller: Caller) => Promise<unknown>,
  ) {}

  get logLevel(): string | undefined {
    return this.#server?.exchange().logLevel
  }

  write(message: WireMessage): void {
    this.transport.write(message)
  }

  async sdk(): Promise<GatewayServer> {
    await this.#load()
    return this.#server as GatewayServer
  }

  toSdk(message: WireMessage): void {
    void this.#load().then(async ({ isJSONRPCRequest }) => {
      const { id, method } = message
      // The SDK would drop it without an answer.
      if (id !== undefined && method !== undefined && !isJSONRPCRequest(message)) {
        return this.write({ jsonrpc: '2.0', id, error: { code: -32600, message: 'Not a valid JSON-RPC request.' } })
      }
      const events = (): ClientEvents => (this.#serving ?? this.#begin('modern')).events
      if (message.method === 'subscriptions/listen' && !this.#express && !(await this.#listens.open(message, events())))
        return
      if (message.method === 'notifications/cancelled' && this.#serving)
        this.#listens.cancel(message.params?.requestId, events())
      this.transport.deliver(message)
    })
  }

  #receive(message: WireMessage): void {
    const isFirst = !this.#capabilities
    if (isFirst || message.method === 'initialize') {
      const client = clientIn(message)
      this.#capabilities = client.capabilities
      if (isOwnUpstream(this.gateway, client.name)) this.gateway.serveNothing()
    }
    if (isFirst && isPlainOpening(message)) {
      const lane = new ExpressLane(this.#begin('legacy'), this)
      this.#express = { lane, opening: message }
      lane.open(message)
    } else if (message.method === 'notifications/initialized') {
      this.#initialized = true
    } else if (!this.#express?.lane.take(message)) {
      this.toSdk(message)
    }
  }

  // A client may ask `server/discover` and then fall back to `initialize`, so this can run twice.
  #begin(era: Serving['era']): Serving & { events: ClientEvents } {
    const caller = this.gateway.caller({ capabilities: this.#capabilities })
    const notify = (notification: Message): void => {
      if (era === 'modern') this.#server?.notification(notification).catch(() => {})
      else if (this.#initialized) this.write({ jsonrpc: '2.0', ...notification })
    }
    this.#serving?.events.close()
    const events = new ClientEvents(caller, notify)
    this.gateway.host = () => {
      const exchange = era === 'legacy' ? (this.#express?.lane ?? this.#server)?.exchange() : undefined
      return exchange && contextOf(exchange)
    }
    this.#serving = { era, caller, client: this, parked: new ParkedCalls(), events, ready: this.prepare(caller) }
    return this.#serving
  }

  #load(): Promise<Sdk> {
    this.#loaded ??= import('./sdk-stdio.js').then(async (sdk) => {
      const create = ({ era }: Pick<Serving, 'era'>): GatewayServer => {
        this.#server = new sdk.GatewayServer(this.#serving?.era === era ? this.#serving : this.#begin(era))
        return this.#server
      }
      sdk.serveStdio(create, { transport: this.transport })
      if (this.#express) await this.transport.replay(this.#express.opening)
      return sdk
    })
    return this.#loaded
  }
}

/**
 * A config may list the gateway itself. That gateway then serves nothing. An agent that runs under a server of this
 * config may well use the same config again, so another client is stopped only a few levels further down.
 */
function isOwnUpstream({ config, options }: Gateway, clientName: unknown): boolean {
  const depth = configsAbove(options.env ?? process.env).filter((path) => path === config.path).length
  return depth >= (clientName === CLIENT_NAME ? 1 : 3)
}
