import { setTimeout as sleep } from 'node:timers/promises'
import {
  type CallContext,
  type CatalogTool,
  type JsonObject,
  type Listing,
  type ListName,
  type Message,
  messageOf,
  type Tool,
  type ToolResult,
} from '@sluice-mcp/wire'
import type { ServerEntry } from '../config/server-entry.js'
import { misspeltExclusions, toolFilter } from '../config/tool-limits.js'
import type { Connection } from '../connection/connection.js'
import { CatalogError } from '../error.js'
import type { ResolvedServer } from '../resolved-server.js'
import { untilAborted } from '../waiting.js'
import { type Freshness, KnownListing } from './known-listing.js'
import { type Review, ReviewedListing } from './review.js'
import { ServerRun } from './server-run.js'
import type { ServerStatus } from './server-status.js'
import { setupKey } from './stored/listing-key.js'
import { ListingStore } from './stored/listing-store.js'
import { Subscriptions } from './subscriptions.js'
import { Supervisor } from './supervisor.js'

const LOCK_POLL_MS = 200

export interface UpstreamOwner {
  /** Where listings are stored. */
  listingFolder: string
  /** The server as it would be started now: its `envFile` may have changed. Otherwise why it cannot be. */
  resolve(): ResolvedServer | string
  /** Resolves when the servers that an edit has replaced have ended. */
  retiring(): Promise<unknown>
  changed(list: ListName): void
  /** Who hears the server while no request is under way. */
  host(): CallContext | undefined
  /** The rule of the config that denies this tool, if one does. */
  denial(tool: string): string | undefined
  review: Review
  /** Its `status` has changed. The note says how, unless it has only printed something. */
  activity(note?: string): void
  warn(problem: string): void
}

/** One configured server: what it offers, and the way to it. It runs only while it is needed. */
export class Upstream {
  readonly name: string
  readonly entry: ServerEntry
  readonly #known: KnownListing
  readonly #supervisor: Supervisor
  readonly #subscriptions: Subscriptions
  readonly #offers: (tool: string) => boolean
  readonly #reviewed = new ReviewedListing(
    ({ tools, instructions, info, generation }, readAt) => {
      const setup = setupKey(this.#server, generation)
      return this.owner.review({ server: this.name, setup, readAt, tools, instructions, info })
    },
    () => this.owner.changed('tools'),
  )
  #server: ResolvedServer
  /** The latest, also when it has ended. */
  #run: ServerRun | undefined
  #closed = false
  #tools: { source: Tool[] | undefined; tools: CatalogTool[] } | undefined

  constructor(
    server: ResolvedServer,
    private readonly owner: UpstreamOwner,
  ) {
    this.name = server.name
    this.entry = server.entry
    this.#server = server
    this.#offers = toolFilter(server.name, server.entry)
    this.#known = new KnownListing(new ListingStore(owner.listingFolder, server), owner.changed)
    this.#supervisor = new Supervisor(server, (signal) =>
      this.#open(signal).catch((error: unknown) => {
        if (!signal.aborted) this.#known.failed()
        this.#note(`did not start: ${messageOf(error)}`)
        throw error
      }),
    )
    this.#subscriptions = new Subscriptions(this.#supervisor)
  }

  /** How it is started or reached, with every variable expanded. It may hold secrets. */
  get launch(): ResolvedServer['launch'] {
    return this.#server.launch
  }

  /** Unset until the server has been listed once, by this process or an earlier one. */
  get listing(): Listing | undefined {
    const { current, toolsReadAt } = this.#known
    return current && this.#reviewed.of(current, toolsReadAt)
  }

  get tools(): CatalogTool[] {
    const source = this.listing?.tools
    if (!this.#tools || this.#tools.source !== source) {
      const names = source?.map(({ name }) => name) ?? []
      for (const problem of misspeltExclusions(this.name, this.entry, names)) this.owner.warn(problem)
      const offered = source?.filter(({ name }) => this.#offers(name)) ?? []
      const tools = offered.map((definition) => ({
        id: `${this.name}/${definition.name}`,
        server: this.name,
        definition,
      }))
      this.#tools = { source, tools }
    }
    return this.#tools.tools
  }

  get freshness(): Freshness {
    return this.#known.freshness
  }

  /** Whether a whole listing is known, however old. */
  get stored(): boolean {
    return this.freshness !== 'missing'
  }

  /** When this process last had the tools from the server itself, by `performance.now`. */
  get askedAt(): number | undefined {
    return this.#known.askedAt
  }

  /** Whether asking for its tools is worth a wait: it does not announce changes, and has no call to finish first. */
  get mayHideChanges(): boolean {
    return this.listing?.capabilities.tools?.listChanged !== true && this.#supervisor.callers.length === 0
  }

  get store(): ListingStore {
    return this.#known.store
  }

  get running(): boolean {
    return this.#supervisor.live !== undefined
  }

  /** Why the last start failed, or the last run ended. */
  get error(): CatalogError | undefined {
    return this.#supervisor.backOff.lastError
  }

  /** As agreed with a server that is running. */
  get protocolVersion(): string | undefined {
    return this.#supervisor.live?.protocolVersion
  }

  get status(): ServerStatus {
    const stopped = this.error ? 'failed' : 'idle'
    const state = this.running ? 'running' : this.#supervisor.isStarting ? 'starting' : stopped
    return {
      state,
      pid: state === stopped ? undefined : this.#run?.child?.pid,
      problem: state === 'failed' ? (this.error?.reason ?? this.error?.summary) : undefined,
      stderr: this.#run?.child?.lastOutput || undefined,
    }
  }

  /** Hides the secrets that this server was given, in plain text or JSON. */
  mask(text: string): string {
    const { masks } = this.#server
    return masks.message(masks.listing(text))
  }

  /** For when the review would now come out differently. */
  reviewAgain(): void {
    this.#reviewed.renew()
  }

  /** The names of the tools that the review has left out. */
  get withheld(): string[] {
    return this.listing ? this.#reviewed.withheld : []
  }

  /** Throws for a tool that the review has left out. */
  refuseWithheld(tool: string): void {
    if (!this.withheld.includes(tool)) return
    const summary = `Not run: ${this.name}/${tool} is new or has changed, and the user has not accepted that (sluice changes).`
    throw new CatalogError('UNKNOWN_TOOL', summary)
  }

  /** Lists the server anew, and drops the listings that other clients have of it, where they differ. */
  async refresh(onTools?: () => void): Promise<void> {
    await this.relist(onTools)
    await this.store.dropOthersUnlike(this.#known.current)
  }

  /** Lists the server unless its listing is fresh. Of several processes with the same old listing, one does. */
  async renew(onTools?: () => void): Promise<void> {
    while (this.stored && !this.running && !this.#closed) {
      const release = await this.store.lock()
      if (release) {
        const renewed = this.followStore() && this.freshness === 'fresh'
        return renewed ? release() : this.relist(onTools).finally(release)
      }
      await sleep(LOCK_POLL_MS)
    }
    return this.relist(onTools)
  }

  /** Takes over what another process has stored about a server that is not running here. Returns whether it had. */
  followStore(): boolean {
    return !this.running && this.#known.followStore()
  }

  /** Reads these lists anew, if the server is running. */
  async askIfRunning(lists: ListName[]): Promise<void> {
    if (this.running) await Promise.all(lists.map((list) => this.#run?.reader?.ask(list)))
  }

  /** Reads every list anew. A server that was started for this alone is stopped again. */
  relist(onTools?: () => void): Promise<void> {
    const wasRunning = this.running
    return this.#supervisor.use(undefined, async () => {
      const reader = this.#run?.reader
      if (wasRunning) await reader?.readTools()
      onTools?.()
      await reader?.readRest()
    })
  }

  /** Resolves when the changes to its tools that the server has announced are in `tools`. */
  async caughtUp(): Promise<void> {
    await this.#run?.reader?.caughtUp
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
    return this.request('tools/call', { ...context?.extraParams, name, arguments: args }, context)
  }

  /** Resolves with a function that unsubscribes. */
  subscribe(uri: string, listener: (params: JsonObject) => void): Promise<() => void> {
    return this.#supervisor.use(undefined, () => this.#subscriptions.add(uri, listener))
  }

  /** Starts the server now, and leaves it up as a call would. A failure is left in `error`. */
  async keepRunning(): Promise<void> {
    await this.#supervisor.use(undefined, async () => this.#supervisor.markUsed()).catch(() => {})
  }

  /** Tells the server, if it is running. */
  notify(notification: Message): void {
    this.#supervisor.live?.notify(notification)
  }

  rootsChanged(): void {
    this.#run?.messages.roots?.changed()
    this.#supervisor.live?.rootsChanged()
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#supervisor.close()
    await this.#known.saved
  }

  /** Every call passes here, so no way to a server gets around the config's restrictions. */
  #refuseDenied(tool: string): void {
    this.refuseWithheld(tool)
    const reason = this.#offers(tool) ? this.owner.denial(tool) : "left out by the server's entry"
    const name = `${this.name}/${tool}`
    if (reason) throw new CatalogError('UNKNOWN_TOOL', `Unknown tool ${name}.`, { hidden: { name, reason } })
  }

  async #send(connection: Connection, method: string, params: JsonObject, context: CallContext): Promise<JsonObject> {
    const { messages, reader } = this.#run as ServerRun
    const roots = messages.roots?.before(connection, context)
    if (roots) await untilAborted(roots, context.signal)
    const answer = connection.request(method, params, context)
    this.#supervisor.markUsed()
    if (method === 'tools/call') this.#known.noteCall()
    messages.privacy.clients.add(context)
    // Only now, since a server that takes one request at a time may be long over its resources.
    void reader?.readRest()
    try {
      const result = await answer
      this.#supervisor.backOff.succeeded()
      return result
    } catch (error) {
      if (error instanceof CatalogError && error.code === 'NO_ANSWER') messages.attribution.abandon(context)
      throw error
    }
  }

  async #open(signal: AbortSignal): Promise<Connection> {
    // The process of an earlier entry, perhaps under another name, may still hold a port or a lock.
    if (this.launch.type === 'stdio') await untilAborted(this.owner.retiring(), signal)
    if (this.entry.envFile !== undefined) this.#resolveAgain()
    this.#run = new ServerRun(this.#server, {
      known: this.#known,
      callers: () => this.#supervisor.callers,
      host: this.owner.host,
      resourceUpdated: (params) => this.#subscriptions.updated(params),
      activity: (note) => this.#note(note),
      warn: this.owner.warn,
    })
    const connection = await this.#run.start(signal)
    this.#subscriptions.renew(connection)
    this.#note(`is ready: ${describeListing(this.listing)}, protocol ${connection.protocolVersion}`)
    return connection
  }

  #note(note: string | undefined): void {
    this.owner.activity(note && this.#server.masks.message(note))
  }

  #resolveAgain(): void {
    const server = this.owner.resolve()
    if (typeof server === 'string') {
      throw new CatalogError('UNREACHABLE', `Server ${this.name} is not available: ${server}.`, { reason: server })
    }
    this.#server = server
    this.#known.store = new ListingStore(this.owner.listingFolder, server)
  }
}

const describeListing = (listing: Listing | undefined): string =>
  `${listing?.info.name ?? 'nameless'} ${listing?.info.version ?? ''}, ${listing?.tools.length} tools`
