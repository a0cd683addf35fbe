import {
  type Catalog,
  type CatalogOptions,
  type CatalogView,
  type Config,
  type Environment,
  openCatalog,
  readConfig,
  type SavedServer,
  type Upstream,
} from '@sluice-mcp/catalog'
import { createFileStore, type ResultStore } from '@sluice-mcp/results'
import {
  type ApprovalPolicy,
  createApprovalPolicy,
  createScope,
  narrowScope,
  type Scope,
  type ScopeRequest,
  type ScopeRules,
} from '@sluice-mcp/scoping'
import {
  type CallContext,
  type Capabilities,
  type Generation,
  type ListName,
  offeredCapabilities,
} from '@sluice-mcp/wire'
import { withAppOnlyTools } from './approval/app-tools.js'
import type { CallHooks } from './call/hooks.js'
import { warnOnce } from './log.js'
import { Recorder } from './record/recorder.js'
import type { RecordOptions } from './record/recording.js'
import { readSettings, type Settings } from './settings.js'

const MAX_VIEWS = 64

export interface GatewayOptions extends CallHooks {
  /** The widest scope that any caller gets. By default everything that is not denied. */
  scope?: ScopeRequest
  /** For `${VAR}`, and inherited by the servers. By default this process's. */
  env?: Environment
  /** The working folder of servers that name none. By default this process's. */
  cwd?: string
  /** false turns Markdown stripping off. */
  stripMarkdown?: boolean
  /** Offers `run_code`. */
  code?: boolean
  /** Where paged and trimmed results are kept. By default in the cache folder. */
  store?: ResultStore
  /** For `sluice-gateway wrap`: the one server gets its client's own introduction, and judges each call itself. */
  inPlace?: CatalogOptions['inPlace']
  /** Keeps the user's log, status and accepted definitions, as the programs do. By default none of them is touched. */
  record?: RecordOptions
  /** Tools that were saved earlier, in place of the config's servers. The config lends its groups and `deny`. */
  saved?: SavedServer[]
}

export interface ViewOptions {
  /** Narrows the gateway's own scope. It cannot widen it. */
  scope?: ScopeRequest
  /** Servers are offered these, and are shared with the callers that have the same. */
  capabilities?: Capabilities
  /** The client's protocol generation, for servers that speak both. */
  generation?: Generation
  /** Callers of both generations use one process of a local server, which is then spoken to as if there were no client. */
  sharesLocalServers?: boolean
}

export type ScopedView = CatalogView<Scope>

/** Without a server, the config itself has changed. */
export type ChangeListener = (change?: { catalog: Catalog; server: string; list: ListName }) => void

/** What all the callers of a gateway share: its config, its servers and its stored results. */
export class GatewayCore {
  config!: Config
  settings!: Settings
  rules!: ScopeRules
  scope!: Scope
  approvalPolicy!: ApprovalPolicy
  readonly store: ResultStore
  readonly recorder: Recorder | undefined
  /** The only client, when there is just one: it also hears what servers say between requests. */
  host: (() => CallContext | undefined) | undefined
  servesNothing = false
  readonly #catalogs = new Map<string, Catalog>()
  readonly #views = new Map<string, ScopedView>()
  readonly #listeners = new Set<ChangeListener>()
  #closed = false

  constructor(
    config: Config,
    public options: GatewayOptions,
  ) {
    this.store = options.store ?? createFileStore()
    this.apply(config)
    this.recorder = options.record && new Recorder(this, options.record, options.cwd)
  }

  /** One for each kind of client that has come. */
  get catalogs(): Catalog[] {
    return [...this.#catalogs.values()]
  }

  get upstreams(): Upstream[] {
    return [...new Set(this.catalogs.flatMap(({ upstreams }) => [...upstreams.values()]))]
  }

  /** From now on it has no servers and no scope, whatever the file says. */
  serveNothing(): void {
    this.options = { ...this.options, scope: {} }
    this.servesNothing = true
    this.apply(this.config)
  }

  /** Restarts only the servers whose entries changed. A config that throws changes nothing. */
  apply(given: Config): void {
    const config = this.servesNothing ? readConfig({ mcpServers: {} }) : given
    const settings = readSettings(config)
    const { groups, presets, base, deny, ask, allow, reads } = settings
    const saved = this.options.saved?.map(({ server }) => server) ?? []
    const servers = [...new Set([...Object.keys(config.servers), ...saved])]
    const rules = { groups, presets, base, deny, ask, allow, reads, servers }
    const scope = createScope(rules, this.options.scope)
    Object.assign(this, { config, settings, rules, scope, approvalPolicy: createApprovalPolicy(rules) })
    this.#views.clear()
    for (const catalog of this.#catalogs.values()) catalog.update(config)
    this.recorder?.configChanged()
    for (const listener of this.#listeners) listener()
  }

  /** Listens until the returned function is called. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Like callers share a view, and with it a search index. Throws for an unknown group or preset. */
  view({ scope: request, capabilities = {}, generation, sharesLocalServers }: ViewOptions): ScopedView {
    const anyTakesRoots = Object.values(this.config.servers).some(({ roots }) => roots)
    const offered = this.options.inPlace ? capabilities : offeredCapabilities(capabilities, anyTakesRoots)
    const key = JSON.stringify([offered, generation, sharesLocalServers, request])
    let view = this.#views.get(key)
    if (!view) {
      const scope = request ? narrowScope(this.scope, createScope(this.rules, request)) : this.scope
      const lender = sharesLocalServers && generation ? this.#catalog(offered) : undefined
      view = this.#catalog(offered, generation, lender).view(this.options.inPlace ? withAppOnlyTools(scope) : scope)
      if (this.#views.size >= MAX_VIEWS) this.#views.clear()
      this.#views.set(key, view)
    }
    return view
  }

  /** Stops every server, and whatever they started. */
  async close(): Promise<void> {
    this.#closed = true
    await Promise.all(this.catalogs.map((catalog) => catalog.close()))
    await this.recorder?.close()
  }

  #catalog(capabilities: Capabilities, generation?: Generation, localServersOf?: Catalog): Catalog {
    const key = JSON.stringify([capabilities, generation, localServersOf !== undefined])
    const known = this.#catalogs.get(key)
    if (known) return known
    const { env, cwd, saved, inPlace } = this.options
    const onChange = (server: string, list: ListName): void => this.#announce(catalog, server, list)
    const host = (): CallContext | undefined => this.host?.()
    const catalog = openCatalog(this.config, {
      env,
      cwd,
      saved,
      inPlace,
      capabilities,
      generation,
      localServersOf,
      onChange,
      host,
      ...this.recorder?.catalogOptions,
      onWarning: warnOnce,
    })
    this.#catalogs.set(key, catalog)
    if (this.#closed) void catalog.close()
    return catalog
  }

  /** A change is announced for each catalog that uses the server. */
  #announce(source: Catalog, server: string, list: ListName): void {
    for (const catalog of this.#catalogs.values()) {
      if (catalog.upstreams.get(server) !== source.upstreams.get(server)) continue
      for (const listener of this.#listeners) listener({ catalog, server, list })
    }
  }
}
