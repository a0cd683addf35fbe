import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import type { GatewayServer } from '../serve/gateway-server.js'
import type { ServedClient } from '../serve/served-client.js'
import type { StdioTransport } from './stdio-transport.js'

type Sdk = typeof import('./sdk-stdio.js')

/** The SDK's side of a stdio conversation. It is loaded when a message first needs it, and catches up then. */
export class LazySdk {
  #loaded: Promise<Sdk> | undefined
  #missed: WireMessage | undefined
  #server: GatewayServer | undefined

  constructor(
    private readonly transport: StdioTransport,
    private readonly served: () => ServedClient,
  ) {}

  get logLevel(): string | undefined {
    return this.#server?.logLevel
  }

  /** A valid request that tells the SDK how the conversation was opened. Its answer goes nowhere. */
  missed(request: WireMessage): void {
    this.#missed = request
  }

  async server(): Promise<GatewayServer> {
    await this.#caughtUp()
    return this.#server as GatewayServer
  }

  deliver(message: WireMessage): void {
    void this.#caughtUp().then(({ isJSONRPCRequest }) => {
      const { id, method } = message
      // The SDK would drop it without an answer.
      if (id !== undefined && method !== undefined && !isJSONRPCRequest(message)) {
        this.transport.write({
          jsonrpc: '2.0',
          id,
          error: { code: RPC_CODES.invalidRequest, message: 'Not a valid JSON-RPC request.' },
        })
      } else {
        this.transport.deliver(message)
      }
    })
  }

  #caughtUp(): Promise<Sdk> {
    const missed = this.#missed
    this.#missed = undefined
    this.#loaded ??= this.#load()
    if (missed) this.#loaded = this.#loaded.then((sdk) => this.transport.replay(missed).then(() => sdk))
    return this.#loaded
  }

  async #load(): Promise<Sdk> {
    const sdk = await import('./sdk-stdio.js')
    const create = (): GatewayServer => {
      this.#server = new sdk.GatewayServer(this.served())
      return this.#server
    }
    sdk.serveStdio(create, { transport: this.transport })
    return sdk
  }
}
