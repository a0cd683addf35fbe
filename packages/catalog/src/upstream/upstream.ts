import type { CallContext, CatalogTool, JsonObject, Message, Tool, ToolResult } from '@sluice-mcp/wire'
import {
  capabilityFor,
  LIST_NAMES,
  type Listing,
  type ListName,
  messageOf,
  parseJson,
  stringifyJson,
} from '@sluice-mcp/wire'
import { offersTool, type ServerEntry } from '../config/server-entry.js'
import type { Connection } from '../connection/connection.js'
import { CatalogError } from '../error.js'
import type { LocalServer, ResolvedServer } from '../resolved-server.js'
import type { ChildTransport } from '../stdio/child-transport.js'
import { askCaller, ClientAttribution } from './client-attribution.js'
import { KnownListing } from './known-listing.js'
import { ListReader } from './list-reader.js'
import type { ListingFile } from './listing-file.js'
import { Subscriptions } from './subscriptions.js'
import { Supervisor } from './supervisor.js'

export interface UpstreamOwner {
  changed(list: ListName): void
  /** Who hears the server while no request is under way. */
  host(): CallContext | undefined
  /** The rule of the config that denies this tool, if one does. */
  denial(tool: string): string | undefined
}

/** One configured server: what it offers, and the way to it. It runs only while it is needed. */
export class Upstream {
  readonly name: string
  readonly entry: ServerEntry
  readonly #known: KnownListing
  readonly #supervisor: Supervisor
  readonly #subscriptions: Subscriptions
  readonly #attribution = new ClientAttribution()
  #reader: ListReader | undefined
  #tools: { source: Tool[] | undefined; tools: CatalogTool[] } | undefined

  constructor(
    private readonly target: ResolvedServer,
    readonly file: ListingFile,
    private readonly owner: UpstreamOwner,
  ) {
    this.name = target.name
    this.entry = target.entry
    this.#known = new KnownListing(file, owner.changed)
    this.#supervisor = new Supervisor(target, (signal) => this.#open(signal))
    this.#subscriptions = new Subscriptions(this.#supervisor)
  }

  /** Unset until the server has been listed once, by this process or an earlier one. */
  get listing(): Listing | undefined {
    return this.#known.current
  }

  get tools(): CatalogTool[] {
    const source = this.listing?.tools
    if (!this.#tools || this.#tools.source !== source) {
      const offered = source?.filter(({ name }) => offersTool(this.entry, name)) ?? []
      const tools = offered.map((definition) => ({
        id: `${this.name}/${definition.name}`,
        server: this.name,
        definition,
      }))
      this.#tools = { source, tools }
    }
    return this.#tools.tools
  }

  /** Whether a whole listing is known, however old. */
  get stored(): boolean {
    return this.#known.whole
  }

  get stale(): boolean {
    return this.#known.stale
  }

  get running(): boolean {
    return this.#supervisor.live !== undefined
  }

  /** Why the last start failed, or the last run ended. */
  get error(): CatalogError | undefined {
    return this.#supervisor.backOff.lastError
  }

  /** Reads every list anew. A server that was started for this alone is stopped again. */
  refresh(onTools?: () => void): Promise<void> {
    const wasRunning = this.running
    return this.#supervisor.use(undefined, async () => {
      const reader = this.#reader
      if (wasRunning) await reader?.readTools()
      onTools?.()
      await reader?.readRest()
    })
  }

  /** Resolves when the changes to its tools that the server has announced are in `tools`. */
  async caughtUp(): Promise<void> {
    await this.#reader?.caughtUp
  }

  /** Runs `work` with the server up and its tools freshly listed, so that a check made there holds for a call. */
  whileUp<Result>(context: CallContext, work: () => Promise<Result>): Promise<Result> {
    return this.#supervisor.use(context, work)
  }

  async request(method: string, params: JsonObject, context: CallContext = {}): Promise<JsonObject> {
    if (method === 'tools/call') this.#refuseDenied(String(params.name))
    const send = (connection: Connection): Promise<JsonObject> => this.#send(connection, method, params, context)
    return this.#supervisor.use(context, (connection) =>
      send(connection).catch(async (error: unknown) => {
        // The one case in which a request is sent again: the server has said that it did not take it.
        if (!(error instanceof CatalogError && error.sessionExpired)) throw error
        await connection.closed
        return this.#supervisor.use(context, send)
      }),
    )
  }

  callTool(name: string, args: JsonObject, context?: CallContext): Promise<ToolResult> {
    return this.request('tools/call', { name, arguments: args }, context)
  }

  /** Resolves with the way to unsubscribe. */
  subscribe(uri: string, listener: (params: JsonObject) => void): Promise<() => void> {
    return this.#supervisor.use(undefined, () => this.#subscriptions.add(uri, listener))
  }

  rootsChanged(): void {
    this.#supervisor.live?.rootsChanged()
  }

  async close(): Promise<void> {
    await this.#supervisor.close()
    await this.#known.saved
  }

  /** Every call passes here, so no way to a server gets around the config's restrictions. */
  #refuseDenied(tool: string): void {
    const reason = offersTool(this.entry, tool) ? this.owner.denial(tool) : "left out by the server's entry"
    const name = `${this.name}/${tool}`
    if (reason) throw new CatalogError('UNKNOWN_TOOL', `Unknown tool ${name}.`, { hidden: { name, reason } })
  }

  async #send(connection: Connection, method: string, params: JsonObject, context: CallContext): Promise<JsonObject> {
    const answer = connection.request(method, params, context)
    this.#supervisor.markUsed()
    // Only now, since a server that takes one request at a time may be long over its resources.
    void this.#reader?.readRest()
    try {
      const result = await answer
      this.#supervisor.backOff.succeeded()
      return result
    } catch (error) {
      if (error instanceof CatalogError && error.code === 'NO_ANSWER') this.#attribution.abandon(context)
      throw error
    }
  }

  async #open(signal: AbortSignal): Promise<Connection> {
    const launched = await this.#launch()
    const { Connection } = await import('../connection/connection.js')
    let reader: ListReader | undefined
    this.#attribution.reset()
    const caller = (): CallContext | undefined =>
      this.#attribution.callerAmong(this.#supervisor.callers, this.owner.host())
    const notification = (message: Message): void => {
      const lists = LIST_NAMES.filter((list) => message.method === `notifications/${capabilityFor(list)}/list_changed`)
      if (lists.length > 0) for (const list of lists) reader?.changed(list)
      else if (message.method === 'notifications/resources/updated') this.#subscriptions.updated(message.params ?? {})
      else caller()?.onNotification?.(this.#masked(message))
    }
    const request = (message: Message, withdrawn: AbortSignal): Promise<JsonObject> =>
      askCaller(caller(), message, withdrawn, this.target.capabilities)
    const connection = await Connection.open(
      this.target,
      this.listing?.generation,
      { request, notification },
      signal,
      launched,
    )
    reader = this.#reader = new ListReader(connection, this.#known)
    await this.#listOnStart(connection, reader, signal)
    this.#subscriptions.renew(connection)
    return connection
  }

  /** A local server boots while the SDK loads. */
  async #launch(): Promise<ChildTransport | undefined> {
    if (this.target.launch.type !== 'stdio') return undefined
    const { ChildTransport } = await import('../stdio/child-transport.js')
    return new ChildTransport(this.target as LocalServer).launchNow()
  }

  async #listOnStart(connection: Connection, reader: ListReader, signal: AbortSignal): Promise<void> {
    const close = (): Promise<void> => connection.close()
    signal.addEventListener('abort', close)
    try {
      signal.throwIfAborted()
      await reader.readTools()
    } catch (error) {
      await close()
      const { reason = messageOf(error), stderr } = error instanceof CatalogError ? error : {}
      const summary = `Server ${this.name} did not list its tools: ${reason}.`
      throw new CatalogError('UNREACHABLE', summary, { cause: error, reason, stderr })
    }
  }

  #masked(message: Message): Message {
    return parseJson(this.target.masks.listing(stringifyJson(message))) as Message
  }
}
