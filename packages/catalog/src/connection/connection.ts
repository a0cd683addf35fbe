import {
  type CallContext,
  capabilityFor,
  type Introduction,
  type JsonObject,
  type ListName,
  LOG_LEVELS,
  type Message,
  parseJson,
  RPC_CODES,
  type RpcError,
  stringifyJson,
} from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { type ResolvedServer, startTimeoutOf } from '../resolved-server.js'
import { failure } from './failure.js'
import { Forwarder } from './forwarder.js'
import { type Handshake, handshake } from './handshake.js'
import { type ReadList, readList } from './read-list.js'
import { runRounds } from './rounds.js'
import { mendResult } from './slips.js'

const LOG_LEVEL_KEY = 'io.modelcontextprotocol/logLevel'

/** One live server, with the differences between protocol generations smoothed out. */
export class Connection {
  readonly introduction: Introduction
  /** Resolves when the connection is gone, for whatever reason. */
  readonly closed: Promise<CatalogError>
  readonly #forwarder: Forwarder
  #gone: CatalogError | undefined
  #logLevel: string | undefined

  static async open(...args: Parameters<typeof handshake>): Promise<Connection> {
    return new Connection(args[0], await handshake(...args))
  }

  private constructor(
    readonly server: ResolvedServer,
    private readonly handshake: Handshake,
  ) {
    const { client, transport, envelope } = handshake
    const { name, version, ...details } = client.getServerVersion() ?? {}
    this.introduction = {
      generation: envelope ? '2026' : '2025',
      info: { name: name || undefined, version: version || undefined, ...details },
      instructions: server.masks.listing(client.getInstructions() ?? '') || undefined,
      capabilities: client.getServerCapabilities() ?? {},
    }
    this.#forwarder = new Forwarder(transport, envelope, {
      noAnswer: (cause) => failure(server, transport, 'NO_ANSWER', cause),
      refused: (error) => this.#upstreamError(error),
    })
    this.closed = new Promise((resolve) => {
      client.onclose = () => {
        const cause = new Error('the connection closed')
        this.#gone = failure(server, transport, 'UNREACHABLE', cause)
        resolve(this.#gone)
        this.#forwarder.failAll(cause)
      }
    })
    if (this.#is2026) this.#listenForChanges()
  }

  get isClosed(): boolean {
    return this.#gone !== undefined
  }

  get protocolVersion(): string | undefined {
    return this.handshake.client.getNegotiatedProtocolVersion()
  }

  get #is2026(): boolean {
    return this.introduction.generation === '2026'
  }

  async request(
    method: string,
    params: JsonObject,
    context: CallContext = {},
    timeoutMs = this.server.entry.callTimeoutMs,
  ): Promise<JsonObject> {
    const result = await this.#exchange(method, params, context, timeoutMs)
    return mendResult(method, result, this.introduction.generation)
  }

  list<Name extends ListName>(name: Name): Promise<ReadList<Name>> {
    const { capabilities } = this.introduction
    // A server that declares no list at all has forgotten to, or is of no use.
    const declared =
      capabilities[capabilityFor(name)] ?? (name === 'tools' && !capabilities.prompts && !capabilities.resources)
    if (!declared) return Promise.resolve({ items: [], skipped: [] })
    const page = async (method: string, cursor: unknown): Promise<JsonObject> => {
      // From 2026-07-28 on an empty cursor is a cursor. Before, servers wrote it for "none".
      if (cursor === '' && !this.#is2026) return {}
      return this.request(method, { cursor }, {}, startTimeoutOf(this.server)).catch((error: CatalogError) => {
        const hasNoMore = error.rpc?.code === RPC_CODES.methodNotFound || (error.rpc && cursor === '')
        return hasNoMore ? {} : Promise.reject(error)
      })
    }
    return readList(name, page, this.server.masks)
  }

  /** Asks for `notifications/resources/updated`, until the returned function is called. */
  async subscribe(uri: string): Promise<() => Promise<unknown>> {
    if (this.#is2026) return (await this.handshake.client.listen({ resourceSubscriptions: [uri] })).close
    await this.request('resources/subscribe', { uri })
    return () => this.request('resources/unsubscribe', { uri })
  }

  rootsChanged(): void {
    if (this.server.capabilities.roots && !this.#is2026) this.handshake.client.sendRootsListChanged().catch(() => {})
  }

  notify({ method, params }: Message): void {
    this.handshake.transport.send({ jsonrpc: '2.0', method, params }).catch(() => {})
  }

  close(): Promise<void> {
    return this.handshake.transport.close().catch(() => {})
  }

  #exchange(
    method: string,
    params: JsonObject,
    context: CallContext,
    timeoutMs: number | undefined,
  ): Promise<JsonObject> {
    const needsAsking = this.#is2026 || this.#logLevel !== undefined
    const level = context.logLevel ?? (context.wantsLogs && needsAsking ? 'debug' : undefined)
    if (this.#is2026) {
      const meta = level ? { ...context.meta, [LOG_LEVEL_KEY]: level } : context.meta
      return runRounds(
        (round) => this.#send(method, { ...params, ...round }, { ...context, meta }, timeoutMs),
        context,
        this.server.capabilities,
      )
    }
    if (level && level !== this.#logLevel) this.#lowerLogLevel(level)
    return this.#send(method, params, context, timeoutMs)
  }

  #send(method: string, params: JsonObject, context: CallContext, timeoutMs: number | undefined): Promise<JsonObject> {
    if (this.#gone) return Promise.reject(this.#gone)
    if (context.signal?.aborted) return Promise.reject(context.signal.reason)
    return this.#forwarder.request(method, params, context, timeoutMs)
  }

  #upstreamError({ code, message, data }: RpcError): CatalogError {
    const { name, masks } = this.server
    const rpc = {
      code,
      message: masks.message(message),
      ...(data !== undefined && { data: parseJson(masks.listing(stringifyJson(data))) }),
    }
    return new CatalogError('UPSTREAM_ERROR', `${name} answered with error ${rpc.code}: ${rpc.message}`, { rpc })
  }

  /** The level is the whole server's, so raising it for one caller would silence it for another. */
  #lowerLogLevel(level: string): void {
    if (this.#logLevel && LOG_LEVELS.indexOf(level) > LOG_LEVELS.indexOf(this.#logLevel)) return
    this.#logLevel = level
    if (this.introduction.capabilities.logging) this.request('logging/setLevel', { level }).catch(() => {})
  }

  #listenForChanges(): void {
    const { tools, prompts, resources } = this.introduction.capabilities
    const filter = {
      toolsListChanged: tools?.listChanged === true,
      promptsListChanged: prompts?.listChanged === true,
      resourcesListChanged: resources?.listChanged === true,
    }
    if (!Object.values(filter).includes(true)) return
    this.handshake.client.listen(filter, { timeout: startTimeoutOf(this.server) }).catch(() => {})
  }
}
