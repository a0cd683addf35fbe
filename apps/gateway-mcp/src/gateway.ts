import { Catalog, type Config, type Environment, readConfig } from '@sluice-mcp/catalog'
import { createFileStore, type ResultStore } from '@sluice-mcp/results'
import { createScope, narrowScope, type Scope, type ScopeRequest, type ScopeRules } from '@sluice-mcp/scoping'
import { type CallContext, type JsonObject, type ListName, offeredCapabilities } from '@sluice-mcp/wire'
import { Caller, type CallerOptions } from './caller.js'
import { ScopedCatalog } from './scoped/scoped-catalog.js'
import { readSettings, type Settings } from './settings.js'

const MAX_VIEWS = 64

export interface GatewayOptions {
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
}

/** Without a server, the config itself has changed. */
export type ChangeListener = (change?: { catalog: Catalog; server: string; list: ListName }) => void

/** Opens a config file, or its content. No server is started. */
export const openGateway = (config: string | JsonObject, options: GatewayOptions = {}): Gateway =>
  new Gateway(readConfig(config), options)

/** Holds the servers, for any number of callers. */
export class Gateway {
  config!: Config
  settings!: Settings
  rules!: ScopeRules
  scope!: Scope
  readonly store: ResultStore
  /** The only client, when there is just one: it also hears what servers say between requests. */
  host: (() => CallContext | undefined) | undefined
  readonly #catalogs = new Map<string, Catalog>()
  readonly #views = new Map<string, ScopedCatalog>()
  readonly #listeners = new Set<ChangeListener>()
  servesNothing = false

  constructor(
    config: Config,
    public options: GatewayOptions,
  ) {
    this.store = options.store ?? createFileStore()
    this.apply(config)
  }

  /** Throws for an unknown group or preset. */
  caller(options: CallerOptions = {}): Caller {
    this.view(options)
    return new Caller(this, options)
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
    const rules = { ...settings, servers: Object.keys(config.servers) }
    const scope = createScope(rules, this.options.scope)
    Object.assign(this, { config, settings, rules, scope })
    this.#views.clear()
    for (const catalog of this.#catalogs.values()) catalog.update(config)
    for (const listener of this.#listeners) listener()
  }

  /** Returns the way to stop listening. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Like callers share a view, and with it a search index. */
  view({ scope: request, capabilities = {} }: CallerOptions): ScopedCatalog {
    const offered = offeredCapabilities(
      capabilities,
      Object.values(this.config.servers).some(({ roots }) => roots),
    )
    const key = JSON.stringify([offered, request])
    let view = this.#views.get(key)
    if (!view) {
      const scope = request ? narrowScope(this.scope, createScope(this.rules, request)) : this.scope
      view = new ScopedCatalog(this.#catalog(offered), scope, this.config)
      if (this.#views.size >= MAX_VIEWS) this.#views.clear()
      this.#views.set(key, view)
    }
    return view
  }

  /** Stops every server, and whatever they started. */
  async close(): Promise<void> {
    await Promise.all([...this.#catalogs.values()].map((catalog) => catalog.close()))
  }

  #catalog(capabilities: CallerOptions['capabilities']): Catalog {
    const key = JSON.stringify(capabilities)
    const { env, cwd } = this.options
    const onChange = (server: string, list: ListName): void => {
      for (const listener of this.#listeners) listener({ catalog, server, list })
    }
    const catalog: Catalog =
      this.#catalogs.get(key) ??
      new Catalog(this.config, { env, cwd, capabilities, onChange, host: () => this.host?.() })
    this.#catalogs.set(key, catalog)
    return catalog
  }
}
