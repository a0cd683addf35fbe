import { CLIENT_NAME, type Generation, type WireMessage } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import type { Gateway } from '../gateway.js'
import { contextOf } from '../serve/client-channel.js'
import { clientIn, generationOf, pingIn } from '../serve/envelope.js'
import { SERVER_INFO } from '../serve/identity.js'
import { offerTo } from '../serve/offer.js'
import { ParkedCalls } from '../serve/parked-calls.js'
import { ExpressLane } from './express-lane.js'
import { LazySdk } from './lazy-sdk.js'
import { answerDiscover } from './result-2026.js'
import { StdioTransport } from './stdio-transport.js'
import { isPlainInitialize } from './well-formed.js'

/** Serves one client on stdin and stdout. `prepare` runs once its capabilities are known, and requests wait for it. */
export function serveStdio(gateway: Gateway, prepare: (caller: Caller) => Promise<unknown>): Promise<void> {
  return new StdioSession(gateway, prepare).transport.closed
}

/**
 * A session has two states. Until it is open, a client may ping, and may ask `server/discover` and then fall back to
 * `initialize`: that starts nothing. Any other request opens it, for good, in that request's generation.
 */
class StdioSession {
  readonly transport = new StdioTransport(process.stdin, process.stdout, (message) => this.#receive(message))
  readonly #sdk = new LazySdk(this.transport, () => (this.#lane as ExpressLane).served)
  /** Set once the session is open. */
  #lane: ExpressLane | undefined

  constructor(
    private readonly gateway: Gateway,
    private readonly prepare: (caller: Caller) => Promise<unknown>,
  ) {
    void this.transport.closed.then(() => this.#lane?.close())
  }

  #receive(message: WireMessage): void {
    const { id, method } = message
    const isRequest = id !== undefined && method !== undefined
    const generation = this.#lane?.served.generation ?? generationOf(message)
    if (isRequest && method === 'ping' && generation === '2025')
      this.transport.write({ jsonrpc: '2.0', id, result: {} })
    else if (this.#lane) this.#pass(this.#lane, message)
    else if (isRequest) this.#receiveUnopened(message, generation)
  }

  #receiveUnopened(request: WireMessage, generation: Generation | undefined): void {
    if (!generation) {
      this.#sdk.deliver(request) // It refuses the envelope, and says why.
    } else if (generation === '2026' && request.method === 'server/discover') {
      this.transport.write(answerDiscover(request, this.#callerFor(request)))
    } else {
      this.#open(request, generation)
    }
  }

  #open(request: WireMessage, generation: Generation): void {
    const caller = this.#callerFor(request)
    const served = { generation, caller, client: this, parked: new ParkedCalls(), ready: this.prepare(caller) }
    const lane = new ExpressLane(served, this.transport, this.#sdk)
    this.#lane = lane
    if (generation === '2025') this.gateway.host = () => contextOf(lane.channel())
    if (generation === '2025' && isPlainInitialize(request)) {
      const result = { protocolVersion: request.params?.protocolVersion, serverInfo: SERVER_INFO, ...offerTo(caller) }
      this.transport.write({ jsonrpc: '2.0', id: request.id, result })
      this.#sdk.missed(request)
    } else {
      this.#sdk.missed(pingIn(generation))
      this.#pass(lane, request)
    }
  }

  #pass(lane: ExpressLane, message: WireMessage): void {
    if (!lane.take(message)) this.#sdk.deliver(message)
  }

  #callerFor(request: WireMessage): Caller {
    const { name, capabilities } = clientIn(request)
    if (isOwnUpstream(this.gateway, name)) this.gateway.serveNothing()
    return this.gateway.caller({ capabilities, generation: generationOf(request), clientName: name })
  }
}

/**
 * A config may list the gateway itself. That gateway then serves nothing. An agent that runs under a server of this
 * config may well use the same config again, so another client is stopped only a few levels further down.
 */
function isOwnUpstream({ config, options }: Gateway, clientName: unknown): boolean {
  return config.depthIn(options.env ?? process.env) >= (clientName === CLIENT_NAME ? 1 : 3)
}
