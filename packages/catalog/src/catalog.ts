import { join } from 'node:path'
import type { CallContext } from './call-context.js'
import { type Capabilities, offeredCapabilities } from './capabilities.js'
import { type Config, readConfig } from './config/config.js'
import type { Environment } from './config/expand.js'
import { inheritedEnvironment, planLaunch } from './config/launch.js'
import { createMasks, type Masks } from './config/secrets.js'
import { CatalogError } from './error.js'
import { sluiceFolders } from './folders.js'
import type { ListName } from './listing.js'
import type { CatalogTool, JsonObject, ToolResult } from './mcp-types.js'
import { type SearchOptions, ToolIndex } from './tool-index.js'
import { type DiscoverOptions, Discovery } from './upstream/discovery.js'
import { ListingFile, launchKey } from './upstream/listing-file.js'
import { Upstream } from './upstream/upstream.js'

export interface CatalogOptions {
  /** For `${VAR}`, and inherited by the servers. By default this process's. */
  env?: Environment
  /** The working folder of servers that name none. By default this process's. */
  cwd?: string
  /** Where listings are stored. By default the platform's cache folder. */
  cacheFolder?: string
  /** What the caller can do for the servers, through `ask`. By default nothing. */
  capabilities?: Capabilities
  /** Who hears a server's questions and log messages while no request is under way. */
  host?(): CallContext | undefined
  onChange?(server: string, list: ListName): void
}

/** Opens an `mcpServers` file, or its content. No server is started. */
export const openCatalog = (config: string | JsonObject, options?: CatalogOptions): Catalog =>
  new Catalog(readConfig(config), options)

export class Catalog {
  /** The servers that can be used, in the config's order. */
  upstreams = new Map<string, Upstream>()
  /** The other servers, each with the reason. */
  leftOut = new Map<string, string>()
  /** Grows whenever a list or the set of servers changes. */
  revision = 0
  readonly #discovery = new Discovery()
  readonly #identities = new WeakMap<Upstream, string>()
  #retiring: Promise<unknown> = Promise.resolve()
  #index: { revision: number; index: ToolIndex } | undefined

  constructor(
    config: Config,
    private readonly options: CatalogOptions = {},
  ) {
    this.update(config)
  }

  /** Applies another config. Servers whose entries are unchanged keep running. */
  update(config: Config): void {
    const { env = process.env, cwd = process.cwd(), cacheFolder = sluiceFolders().cache, host, onChange } = this.options
    const surroundings = { env, cwd, configPath: config.path }
    const inherited = inheritedEnvironment(surroundings)
    const before = this.upstreams
    this.upstreams = new Map()
    this.leftOut = new Map()
    for (const [name, entry] of Object.entries(config.servers)) {
      const plan = planLaunch(entry, surroundings)
      if (!plan.launch) {
        this.leftOut.set(name, plan.problem)
        continue
      }
      const { launch, variables } = plan
      const capabilities = offeredCapabilities(this.options.capabilities ?? {}, entry.roots === true)
      const key = launchKey({ launch, capabilities })
      const identity = key + JSON.stringify(entry)
      const kept = before.get(name)
      if (kept && this.#identities.get(kept) === identity) {
        this.upstreams.set(name, kept)
        continue
      }
      let masks: Masks | undefined
      const target = {
        ...{ name, entry, launch, inherited, capabilities },
        get masks(): Masks {
          masks ??= createMasks(launch, variables, inherited)
          return masks
        },
      }
      const changed = (list: ListName): void => {
        this.revision++
        onChange?.(name, list)
      }
      const upstream = new Upstream(target, new ListingFile(join(cacheFolder, 'catalog'), key), {
        changed,
        host: () => host?.(),
      })
      this.#identities.set(upstream, identity)
      this.upstreams.set(name, upstream)
    }
    const gone = [...before.values()].filter((upstream) => this.upstreams.get(upstream.name) !== upstream)
    this.#retiring = Promise.all([this.#retiring, ...gone.map((upstream) => upstream.close())]).then(() => {})
    this.revision++
  }

  /** Lists the servers that have no stored listing, or an old one. A failure is left in that upstream's `error`. */
  discover(options: DiscoverOptions = {}): Promise<void> {
    return this.#discovery.run([...this.upstreams.values()], options)
  }

  async tools(): Promise<CatalogTool[]> {
    await this.discover()
    return this.#tools().tools
  }

  async search(query: string, options?: SearchOptions): Promise<CatalogTool[]> {
    await this.discover()
    return (await this.#tools().search(query, options)).hits
  }

  /** Calls a tool by its id, or by a bare name that only one server has. */
  async call(name: string, args: JsonObject = {}, context: CallContext = {}): Promise<ToolResult> {
    const server = this.serverNamedIn(name)
    if (server === undefined) await this.discover()
    const upstream = this.upstream(server ?? (await this.#find(name)).server)
    return upstream.whileUp(context, async () =>
      upstream.callTool((await this.#find(name)).definition.name, args, context),
    )
  }

  /** The configured server whose name an id starts with. */
  serverNamedIn(id: string): string | undefined {
    const names = [...this.upstreams.keys(), ...this.leftOut.keys()].filter((name) => id.startsWith(`${name}/`))
    return names.sort((a, b) => b.length - a.length)[0]
  }

  /** Throws for a server that is left out, with the reason. */
  upstream(name: string): Upstream {
    const upstream = this.upstreams.get(name)
    if (upstream) return upstream
    throw new CatalogError(
      'UNREACHABLE',
      `Server ${name} is not available: ${this.leftOut.get(name) ?? 'it is not in the config'}.`,
    )
  }

  /** Stops every server, and whatever they started. */
  async close(): Promise<void> {
    await Promise.all([this.#retiring, ...[...this.upstreams.values()].map((upstream) => upstream.close())])
  }

  #tools(): ToolIndex {
    if (this.#index?.revision !== this.revision) {
      const index = new ToolIndex([...this.upstreams.values()].flatMap(({ tools }) => tools))
      this.#index = { revision: this.revision, index }
    }
    return this.#index.index
  }

  async #find(name: string): Promise<CatalogTool> {
    const tool = this.#tools().find(name)
    if (tool) return tool
    const near = (await this.#tools().search(name, { limit: 3 })).hits.map(({ id }) => id)
    throw new CatalogError(
      'UNKNOWN_TOOL',
      `Unknown tool ${name}.${near.length > 0 ? ` Did you mean ${near.join(', ')}?` : ''}`,
    )
  }
}
