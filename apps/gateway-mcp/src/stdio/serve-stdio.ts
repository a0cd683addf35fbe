import { type Generation, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import { warn } from '../log.js'
import { contextOf } from '../serve/client-channel.js'
import { type ClientHello, clientIn, generationOf, pingIn } from '../serve/envelope.js'
import { ParkedCalls } from '../serve/parked-calls.js'
import { rpcErrorOf } from '../serve/rpc-error.js'
import type { ServedClient } from '../serve/served-client.js'
import type { Service } from '../serve/service.js'
import { ExpressLane } from './express-lane.js'
import { LazySdk } from './lazy-sdk.js'
import { answerDiscover } from './result-2026.js'
import { StdioTransport } from './stdio-transport.js'
import { isPlainInitialize } from './well-formed.js'

const NO_SUCH_METHOD = { code: RPC_CODES.methodNotFound, message: 'Method not found' }

/** Makes what a client is served, once the client has said who it is. A failure of either ends the session. */
export interface ServiceFactory {
  /** For `server/discover`. Gives nothing if the client should fall back to `initialize`. */
  probe(client: ClientHello): Promise<Service | undefined>
  open(client: ClientHello, generation: Generation): Promise<Pick<ServedClient, 'service' | 'caller' | 'ready'>>
}

/** Serves one client on stdin and stdout, until it leaves. */
export function serveStdio(factory: ServiceFactory): Promise<void> {
  if (process.stdin.isTTY) warn('Waiting for an MCP client on stdin. Put this command in your client; Ctrl-C ends it.')
  return new Promise((resolve, reject) => new StdioSession(factory, reject).transport.closed.then(resolve))
}

type State =
  /** The client may ping, and may ask `server/discover` and then fall back to `initialize`. */
  | { phase: 'new' }
  /** Any other request has settled the generation, for good. Later messages wait until the service is known. */
  | { phase: 'opening'; held: WireMessage[] }
  | { phase: 'open'; lane: ExpressLane }

/** Gives each message of an open session to the express lane, or else to the SDK. */
class StdioSession {
  readonly transport = new StdioTransport(process.stdin, process.stdout, (message) => this.#receive(message))
  readonly #sdk = new LazySdk(this.transport, () => (this.#state as { lane: ExpressLane }).lane.served)
  #state: State = { phase: 'new' }

  constructor(
    private readonly factory: ServiceFactory,
    private readonly fail: (error: unknown) => void,
  ) {}

  #receive(message: WireMessage): void {
    const state = this.#state
    const { id, method } = message
    const isRequest = id !== undefined && method !== undefined
    const generation = state.phase === 'open' ? state.lane.served.generation : generationOf(message)
    if (isRequest && method === 'ping' && generation === '2025') {
      this.transport.write({ jsonrpc: '2.0', id, result: {} })
    } else if (state.phase === 'open') {
      if (!state.lane.take(message)) this.#sdk.deliver(message)
    } else if (state.phase === 'opening') {
      state.held.push(message)
    } else if (isRequest) {
      this.#receiveFirst(message, generation).catch((error: unknown) => {
        this.transport.write({ jsonrpc: '2.0', id, error: rpcErrorOf(error) })
        this.fail(error)
      })
    }
  }

  async #receiveFirst(request: WireMessage, generation: Generation | undefined): Promise<void> {
    if (!generation) return this.#sdk.deliver(request) // It refuses the envelope, and says why.
    if (generation === '2025' || request.method !== 'server/discover') return this.#open(request, generation)
    const service = await this.factory.probe(clientIn(request))
    const refusal: WireMessage = { jsonrpc: '2.0', id: request.id, error: NO_SUCH_METHOD }
    this.transport.write(service ? answerDiscover(request, service) : refusal)
  }

  async #open(request: WireMessage, generation: Generation): Promise<void> {
    const held: WireMessage[] = []
    this.#state = { phase: 'opening', held }
    const opened = await this.factory.open(clientIn(request), generation)
    const served = { ...opened, generation, client: this, parked: new ParkedCalls() }
    const lane = new ExpressLane(served, this.transport, this.#sdk)
    this.#state = { phase: 'open', lane }
    void this.transport.closed.then(() => lane.close())
    if (generation === '2025') opened.caller.gateway.host = () => contextOf(lane.channel())
    else opened.service.onInitialized?.()

    if (generation === '2025' && isPlainInitialize(request)) {
      const { serverInfo, capabilities, instructions } = opened.service
      const result = { protocolVersion: request.params?.protocolVersion, capabilities, serverInfo, instructions }
      this.transport.write({ jsonrpc: '2.0', id: request.id, result })
      this.#sdk.missed(request)
    } else {
      this.#sdk.missed(pingIn(generation))
      held.unshift(request)
    }
    for (const message of held) this.#receive(message)
  }
}
