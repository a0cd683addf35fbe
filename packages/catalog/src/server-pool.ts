import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { sluiceFolders } from '@sluice-mcp/user-files'
import {
  type CallContext,
  type Capabilities,
  type Generation,
  LIST_NAMES,
  type ListName,
  offeredCapabilities,
} from '@sluice-mcp/wire'
import type { Config } from './config/config.js'
import type { Environment } from './config/expand.js'
import { inheritedEnvironment, planLaunch, type Surroundings } from './config/launch.js'
import { maskLikelySecrets } from './config/likely-secrets.js'
import { createMasks, type Masks } from './config/secrets.js'
import { type ServerEntry, withoutIgnoredKeys } from './config/server-entry.js'
import { CatalogError } from './error.js'
import type { LoginOptions } from './login/log-in.js'
import { loginSlot } from './remote/oauth/login-file.js'
import { LoginWatch } from './remote/oauth/login-watch.js'
import {
  type InPlace,
  isRemote,
  preferredGeneration,
  type RemoteServer,
  type ResolvedServer,
} from './resolved-server.js'
import { type DiscoverOptions, Discovery } from './upstream/discovery.js'
import type { Review } from './upstream/review.js'
import { Upstream } from './upstream/upstream.js'
import { type ListedServer, type SavedServer, savedListing } from './view/listed-server.js'
import { denyFilter, type ToolFilter } from './view/tool-filter.js'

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
  /** The protocol generation of the caller's own client. A server that speaks both is spoken to in this one. */
  generation?: Generation
  /** A catalog of the same config, updated before this one, whose local servers this one uses too. */
  localServersOf?: ServerPool
  /** Who hears a server's questions and log messages while no request is under way. */
  host?(): CallContext | undefined
  onChange?(server: string, list: ListName): void
  /** Has the last word on each server's tools and instructions, before anything reads them. */
  review?: Review
  /** A server's `status` has changed. The note, for people, says how, unless the server has only printed something. */
  onActivity?(server: string, note?: string): void
  /** A server broke the protocol in a way that may leave a call waiting. The message is for people. */
  onWarning?(message: string): void
  /** For `sluice-gateway wrap`. */
  inPlace?: InPlace
  /** Tools that were saved earlier, in place of the config's servers. They can be searched, and nothing is started. */
  saved?: SavedServer[]
}

/** The servers of a config, each started when it is needed. */
export class ServerPool {
  /** The servers that can be used, in the config's order. */
  upstreams = new Map<string, Upstream>()
  /** The other servers, each with the reason. */
  leftOut = new Map<string, string>()
  /** What the config's `deny` list leaves. */
  notDenied!: ToolFilter
  readonly #saved: Map<string, ListedServer> | undefined
  /** Of the servers that are left out, those with an `envFile`. */
  readonly #leftOutWithEnvFile = new Map<string, () => ResolvedServer | string>()
  readonly #discovery = new Discovery()
  readonly #identities = new WeakMap<Upstream, unknown>()
  readonly #logins = new LoginWatch((servers) => this.#reapplyFor(servers))
  #revision = 0
  #retiring: Promise<unknown> = Promise.resolve()

  constructor(
    public config: Config,
    private readonly options: CatalogOptions = {},
  ) {
    this.#saved = options.saved && new Map(options.saved.map((saved) => [saved.server, savedListing(saved)]))
    this.update(config)
  }

  /** Grows whenever a list or the set of servers changes. */
  get revision(): number {
    return this.#revision + (this.options.localServersOf?.revision ?? 0)
  }

  /** What is known of each server that can be used. */
  get listed(): ReadonlyMap<string, ListedServer> {
    return this.#saved ?? this.upstreams
  }

  /** Applies another config. Servers whose entries are unchanged keep running. */
  update(config: Config): void {
    const { env = process.env, cwd = process.cwd() } = this.options
    const surroundings = { env, cwd, configPath: config.path, verbatim: this.options.inPlace !== undefined }
    const inherited = inheritedEnvironment(surroundings)
    const before = this.upstreams
    const remotes = new Map<string, RemoteServer>()
    this.notDenied = denyFilter(config)
    this.config = config
    this.upstreams = new Map()
    this.leftOut = new Map()
    this.#leftOutWithEnvFile.clear()
    for (const [name, entry] of Object.entries(this.#saved ? {} : config.servers)) {
      const resolve = (): ResolvedServer | string => this.#resolve(name, entry, surroundings, inherited)
      const target = config.unreadable.get(name) ?? resolve()
      if (typeof target === 'string') {
        this.leftOut.set(name, target)
        if (entry.envFile !== undefined) this.#leftOutWithEnvFile.set(name, resolve)
        continue
      }
      if (isRemote(target)) remotes.set(name, target)
      const borrowed = !isRemote(target) && this.options.localServersOf?.upstreams.get(name)
      if (borrowed) {
        this.upstreams.set(name, borrowed)
        continue
      }
      const identity = [target.launch, target.capabilities, target.login?.id, withoutIgnoredKeys(entry)]
      const kept = before.get(name)
      if (kept && isDeepStrictEqual(this.#identities.get(kept), identity)) {
        this.upstreams.set(name, kept)
        continue
      }
      const upstream = this.#newUpstream(target, resolve)
      this.#identities.set(upstream, identity)
      this.upstreams.set(name, upstream)
    }
    const gone = [...before.values()].filter((upstream) => this.upstreams.get(upstream.name) !== upstream)
    this.#retiring = Promise.all([this.#retiring, ...gone.map((upstream) => upstream.close())]).then(() => {})
    this.#logins.watch(remotes)
    this.#revision++
  }

  /** Lists the servers that have no stored listing, or an old one. A failure is left in that upstream's `error`. */
  discover(options: DiscoverOptions = {}): Promise<void> {
    this.#logins.check()
    this.#takeInMended()
    return this.#discovery.run([...this.upstreams.values()], options)
  }

  /** The configured server whose name an id starts with. */
  serverNamedIn(id: string): string | undefined {
    const names = [...this.listed.keys(), ...this.leftOut.keys()].filter((name) => id.startsWith(`${name}/`))
    return names.sort((a, b) => b.length - a.length)[0]
  }

  /** Throws for a server that is left out, with the reason. */
  upstream(name: string): Upstream {
    this.#logins.check(name)
    if (this.leftOut.has(name)) this.#takeInMended()
    const upstream = this.upstreams.get(name)
    if (upstream) return upstream
    throw this.unavailable(name)
  }

  /** The error for a server that is left out. */
  unavailable(name: string): CatalogError {
    const reason = this.leftOut.get(name) ?? 'it is not in the config'
    const sentence = /[.?]$/.test(reason) ? reason : `${reason}.`
    return new CatalogError('UNREACHABLE', `Server ${name} is not available: ${sentence}`, { reason })
  }

  /** Hides the secrets that any server was given, and whatever else looks like one. */
  mask(text: string): string {
    return maskLikelySecrets([...this.upstreams.values()].reduce((masked, upstream) => upstream.mask(masked), text))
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

  #newUpstream(server: ResolvedServer, resolve: () => ResolvedServer | string): Upstream {
    const { name } = server
    const { cacheFolder = sluiceFolders().cache, host, review, onChange, onWarning, onActivity } = this.options
    return new Upstream(server, {
      listingFolder: join(cacheFolder, 'catalog'),
      resolve,
      retiring: () => this.#retiring,
      changed: (list) => {
        this.#revision++
        onChange?.(name, list)
      },
      host: () => host?.(),
      denial: (tool) => this.#denial(name, tool),
      review: review ?? (({ tools, instructions }) => ({ tools, instructions, withheld: [] })),
      warn: (problem) => onWarning?.(`Server ${name} ${problem}.`),
      activity: (note) => onActivity?.(name, note),
    })
  }

  #denial(server: string, name: string): string | undefined {
    const { callable, reason } = this.notDenied.decide({ server, name })
    return callable ? undefined : reason
  }

  /** A server that was left out for its `envFile` comes in once that file can be read. */
  #takeInMended(): void {
    const mended = [...this.#leftOutWithEnvFile].filter(([, resolve]) => typeof resolve() !== 'string')
    if (mended.length > 0) this.#reapplyFor(mended.map(([name]) => name))
  }

  /** How to start a server now, or why it cannot be. */
  #resolve(
    name: string,
    entry: ServerEntry,
    surroundings: Surroundings,
    inherited: Environment,
  ): ResolvedServer | string {
    const plan = planLaunch(entry, surroundings)
    if (!plan.launch) return plan.problem
    const { launch, variables } = plan
    const { stateFolder = sluiceFolders().state, capabilities: declared = {}, inPlace } = this.options
    const capabilities = inPlace ? declared : offeredCapabilities(declared, entry.roots === true)
    const login = launch.type === 'stdio' ? undefined : loginSlot(stateFolder, name, launch.url)
    let masks: Masks | undefined
    return {
      generation: preferredGeneration(launch, this.options.generation),
      name,
      entry,
      launch,
      inherited,
      capabilities,
      login,
      inPlace,
      configPath: surroundings.configPath,
      get masks(): Masks {
        masks ??= createMasks(launch, variables, inherited)
        return masks
      },
    }
  }

  #remote(server: string): RemoteServer {
    const target = this.#logins.targets.get(this.upstream(server).name)
    if (target) return target
    throw new CatalogError('BAD_CONFIG', `Server ${server} is a local program. Only a server with a "url" has a login.`)
  }

  /** After their login or `envFile` has changed. To another account it is another server, with its own listing. */
  #reapplyFor(servers: string[]): void {
    this.update(this.config)
    for (const server of servers) for (const list of LIST_NAMES) this.options.onChange?.(server, list)
  }
}
