import { configsAbove } from '@sluice-mcp/catalog'
import { CLIENT_NAME, type WireMessage } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import type { Gateway } from '../gateway.js'
import { clientIn, type Era, eraOf, pingIn } from './envelope.js'
import { contextOf } from './exchange.js'
import { ExpressLane } from './express-lane.js'
import { LazySdk } from './lazy-sdk.js'
import { ParkedCalls } from './parked-calls.js'
import { StdioTransport } from './stdio-transport.js'

/** Serves one client on stdin and stdout. `prepare` runs once its capabilities are known, and requests wait for it. */
export function serveStdio(gateway: Gateway, prepare: (caller: Caller) => Promise<unknown>): Promise<void> {
  return new StdioSession(gateway, prepare).transport.closed
}

/** Learns the client's era, and gives each message to the express lane or else to the SDK. */
class StdioSession {
  readonly transport = new StdioTransport(process.stdin, process.stdout, (message) => this.#receive(message))
  readonly #sdk = new LazySdk(this.transport, (era) => ({ ...(this.#lane as ExpressLane).serving, era }))
  #lane: ExpressLane | undefined
  /** A client may ask `server/discover` and then fall back to `initialize`. Any other request settles the era. */
  #settled = false

  constructor(
    private readonly gateway: Gateway,
    private readonly prepare: (caller: Caller) => Promise<unknown>,
  ) {
    void this.transport.closed.then(() => this.#lane?.close())
  }

  #receive(message: WireMessage): void {
    const { id, method } = message
    const isRequest = id !== undefined && method !== undefined
    const era = this.#settled ? this.#lane?.serving.era : eraOf(message)
    // A ping may come before `initialize`.
    if (isRequest && method === 'ping' && era === 'legacy') this.transport.write({ jsonrpc: '2.0', id, result: {} })
    else if (this.#settled) this.#pass(message)
    else if (isRequest && era) this.#open(era, message)
    else if (isRequest) this.#sdk.deliver(message)
  }

  #pass(message: WireMessage): void {
    if (!this.#lane?.take(message)) this.#sdk.deliver(message)
  }

  #open(era: Era, message: WireMessage): void {
    const lane = this.#lane?.serving.era === era ? this.#lane : this.#begin(era, message)
    this.#settled = era === 'legacy' || message.method !== 'server/discover'
    if (era === 'legacy' && lane.initialize(message)) {
      this.#sdk.missed({ ...message, params: { ...message.params, _meta: undefined } })
    } else {
      if (this.#settled) this.#sdk.missed(pingIn(era))
      this.#pass(message)
    }
  }

  #begin(era: Era, opening: WireMessage): ExpressLane {
    const { name, capabilities } = clientIn(opening)
    if (isOwnUpstream(this.gateway, name)) this.gateway.serveNothing()
    const caller = this.gateway.caller({ capabilities })
    const serving = { era, caller, client: this, parked: new ParkedCalls(), ready: this.prepare(caller) }
    const lane = new ExpressLane(serving, this.transport, this.#sdk)
    this.#lane?.close()
    this.gateway.host = era === 'legacy' ? () => contextOf(lane.exchange()) : undefined
    this.#lane = lane
    return lane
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
