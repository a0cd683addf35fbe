import { CLIENT_NAME, configsAbove, type WireMessage } from '@sluice-mcp/catalog'
import type { Caller } from '../caller.js'
import type { Gateway } from '../gateway.js'
import { clientIn, type Era, eraOf } from './envelope.js'
import { contextOf } from './exchange.js'
import { ExpressLane, type Wire } from './express-lane.js'
import type { GatewayServer } from './gateway-server.js'
import { ParkedCalls } from './parked-calls.js'
import { StdioTransport } from './stdio-transport.js'

type Sdk = typeof import('./sdk-stdio.js')

/** Serves one client on stdin and stdout. `prepare` runs once its capabilities are known, and requests wait for it. */
export function serveStdio(gateway: Gateway, prepare: (caller: Caller) => Promise<unknown>): Promise<void> {
  return new StdioSession(gateway, prepare).transport.closed
}

class StdioSession implements Wire {
  readonly transport = new StdioTransport(process.stdin, process.stdout, (message) => this.#receive(message))
  #lane: ExpressLane | undefined
  /** A client may ask `server/discover` and then fall back to `initialize`. Any other request settles the era. */
  #settled = false
  /** What tells the SDK the era, once it is needed. */
  #untold: WireMessage | undefined
  #server: GatewayServer | undefined
  #loaded: Promise<Sdk> | undefined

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
      this.transport.deliver(message)
    })
  }

  #receive(message: WireMessage): void {
    const { id, method } = message
    const isRequest = id !== undefined && method !== undefined
    const era = this.#settled ? this.#lane?.serving.era : eraOf(message)
    // A ping may come before `initialize`.
    if (isRequest && method === 'ping' && era === 'legacy') this.write({ jsonrpc: '2.0', id, result: {} })
    else if (this.#settled) this.#pass(message)
    else if (isRequest && era) this.#open(era, message)
    else if (isRequest) this.toSdk(message)
  }

  #pass(message: WireMessage): void {
    if (!this.#lane?.take(message)) this.toSdk(message)
  }

  #open(era: Era, message: WireMessage): void {
    const lane = this.#lane?.serving.era === era ? this.#lane : this.#begin(era, message)
    this.#settled = era === 'legacy' || message.method !== 'server/discover'
    const answered = era === 'legacy' && lane.initialize(message)
    const ping: WireMessage = { jsonrpc: '2.0', method: 'ping', params: { _meta: message.params?._meta } }
    if (this.#settled) this.#untold = answered ? message : ping
    if (!answered) this.#pass(message)
  }

  #begin(era: Era, opening: WireMessage): ExpressLane {
    const { name, capabilities } = clientIn(opening)
    if (isOwnUpstream(this.gateway, name)) this.gateway.serveNothing()
    const caller = this.gateway.caller({ capabilities })
    this.#lane?.serving.events.close()
    const lane = new ExpressLane(
      { era, caller, client: this, parked: new ParkedCalls(), ready: this.prepare(caller) },
      this,
    )
    this.gateway.host = era === 'legacy' ? () => contextOf(lane.exchange()) : undefined
    this.#lane = lane
    return lane
  }

  #load(): Promise<Sdk> {
    const untold = this.#untold
    this.#untold = undefined
    this.#loaded ??= import('./sdk-stdio.js').then((sdk) => {
      const create = ({ era }: { era: Era }): GatewayServer => {
        this.#server = new sdk.GatewayServer({ ...(this.#lane as ExpressLane).serving, era })
        return this.#server
      }
      sdk.serveStdio(create, { transport: this.transport })
      return sdk
    })
    if (untold) this.#loaded = this.#loaded.then((sdk) => this.transport.replay(untold).then(() => sdk))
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
