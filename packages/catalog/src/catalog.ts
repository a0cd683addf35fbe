import { join } from 'node:path'
import { sluiceFolders } from '@sluice-mcp/user-files'
import type { CallContext, CatalogTool, JsonObject, ToolResult } from '@sluice-mcp/wire'
import { type Capabilities, LIST_NAMES, type ListName, offeredCapabilities } from '@sluice-mcp/wire'
import { type Config, readConfig } from './config/config.js'
import type { Environment } from './config/expand.js'
import { inheritedEnvironment, planLaunch } from './config/launch.js'
import { createMasks, type Masks } from './config/secrets.js'
import { CatalogError } from './error.js'
import type { LoginOptions } from './login/log-in.js'
import { loginSlot } from './remote/oauth/login-file.js'
import { LoginWatch } from './remote/oauth/login-watch.js'
import { isRemote, type RemoteServer, type ResolvedServer } from './resolved-server.js'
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
  /** Where logins are stored. By default the platform's state folder. */
  stateFolder?: string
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
  readonly #logins = new LoginWatch((servers) => this.#switchAccounts(servers))
  #retiring: Promise<unknown> = Promise.resolve()
  #index: { revision: number; index: ToolIndex } | undefined

  constructor(
    private config: Config,
    private readonly options: CatalogOptions = {},
  ) {
    this.update(config)
  }

  /** Applies another config. Servers whose entries are unchanged keep running. */
  update(config: Config): void {
    const { env = process.env, cwd = process.cwd(), cacheFolder = sluiceFolders().cache, host, onChange } = this.options
    const { stateFolder = sluiceFolders().state } = this.options
    const surroundings = { env, cwd, configPath: config.path }
    const inherited = inheritedEnvironment(surroundings)
    const before = this.upstreams
    const remotes = new Map<string, RemoteServer>()
    this.config = config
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
      const login = launch.type === 'stdio' ? undefined : loginSlot(stateFolder, name, launch.url)
      let masks: Masks | undefined
      const target: ResolvedServer = {
        ...{ name, entry, launch, inherited, capabilities, login, configPath: config.path },
        get masks(): Masks {
          masks ??= createMasks(launch, variables, inherited)
          return masks
        },
      }
      if (isRemote(target)) remotes.set(name, target)
      const key = launchKey(target)
      const identity = key + JSON.stringify(entry)
      const kept = before.get(name)
      if (kept && this.#identities.get(kept) === identity) {
        this.upstreams.set(name, kept)
        continue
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
    this.#logins.watch(remotes)
    this.revision++
  }

  /** Lists the servers that have no stored listing, or an old one. A failure is left in that upstream's `error`. */
  discover(options: DiscoverOptions = {}): Promise<void> {
    this.#logins.check()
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
    return upstream.whileUp(context, async () => {
      if (!this.#tools().find(name)) await upstream.caughtUp()
      return upstream.callTool((await this.#find(name)).definition.name, args, context)
    })
  }

  /** The configured server whose name an id starts with. */
  serverNamedIn(id: string): string | undefined {
    const names = [...this.upstreams.keys(), ...this.leftOut.keys()].filter((name) => id.startsWith(`${name}/`))
    return names.sort((a, b) => b.length - a.length)[0]
  }

  /** Throws for a server that is left out, with the reason. */
  upstream(name: string): Upstream {
    this.#logins.check(name)
    const upstream = this.upstreams.get(name)
    if (upstream) return upstream
    throw new CatalogError(
      'UNREACHABLE',
      `Server ${name} is not available: ${this.leftOut.get(name) ?? 'it is not in the config'}.`,
    )
  }

  /** Logs in to a remote server with OAuth. Every process that uses the server picks the login up. */
  async logIn(server: string, options: LoginOptions): Promise<void> {
    const target = this.#remote(server)
    await (await import('./login/log-in.js')).logIn(target, options)
  }

  /** Whether there was a login to remove. */
  async logOut(server: string): Promise<boolean> {
    const target = this.#remote(server)
    return (await import('./login/log-out.js')).logOut(target)
  }

  /** Stops every server, and whatever they started. */
  async close(): Promise<void> {
    this.#logins.watch(new Map())
    await Promise.all([this.#retiring, ...[...this.upstreams.values()].map((upstream) => upstream.close())])
  }

  #remote(server: string): RemoteServer {
    const target = this.#logins.targets.get(this.upstream(server).name)
    if (target) return target
    throw new CatalogError('BAD_CONFIG', `Server ${server} is a local program. Only a server with a "url" has a login.`)
  }

  /** To another account it is another server, with its own listing, session and back-off. */
  #switchAccounts(servers: string[]): void {
    this.update(this.config)
    for (const server of servers) for (const list of LIST_NAMES) this.options.onChange?.(server, list)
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
