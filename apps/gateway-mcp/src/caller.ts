import type { DiscoverOptions, SearchOptions, SearchResult } from '@sluice-mcp/catalog'
import { DEFAULT_MAX_RESULT_TOKENS, LOCAL_OWNER, type ShapeSettings } from '@sluice-mcp/results'
import { hint, type ScopeRequest } from '@sluice-mcp/scoping'
import type { CallContext, Capabilities, CatalogTool, ToolResult } from '@sluice-mcp/wire'
import { type CallOptions, type CallRecord, callTool } from './call/call-tool.js'
import { scriptHost } from './call/script-host.js'
import { GatewayError } from './error.js'
import type { Gateway } from './gateway.js'
import { findTool, serverFor } from './scoped/find-tool.js'
import type { ScopedCatalog } from './scoped/scoped-catalog.js'
import { verifyScope } from './scoped/verify-scope.js'

export interface CallerOptions {
  /** Narrows the gateway's own scope. It cannot widen it. */
  scope?: ScopeRequest
  /** Servers are offered these, and are shared with the callers that have the same. */
  capabilities?: Capabilities
  /** Stored results can be read by callers with the same owner only. */
  owner?: string
  /** How long to wait for a server's first discovery: 10 s by default. `Infinity` also waits to renew old listings. */
  waitMs?: number
  /** Sees each tool before it runs, and refuses by throwing. */
  guard?(tool: CatalogTool): void
  /** Hears of each call when it has ended, also of one that was refused. */
  onCall?(record: CallRecord): void
}

/** One user of a gateway: an MCP client, a command, a delegate. Cheap to make. */
export class Caller {
  #cached: { settings: unknown; view: ScopedCatalog } | undefined
  #lastOffer: { json: string; caller: Caller } | undefined

  constructor(
    readonly gateway: Gateway,
    readonly options: CallerOptions,
  ) {}

  get view(): ScopedCatalog {
    const { settings } = this.gateway
    if (this.#cached?.settings !== settings) this.#cached = { settings, view: this.gateway.view(this.options) }
    return this.#cached.view
  }

  get resultSettings(): ShapeSettings {
    const { settings, options, store } = this.gateway
    return {
      trim: settings.trim,
      maxResultTokens: settings.maxResultTokens ?? DEFAULT_MAX_RESULT_TOKENS,
      stripMarkdown: options.stripMarkdown ?? true,
      owner: this.options.owner ?? LOCAL_OWNER,
      store,
    }
  }

  /** The same caller with these capabilities. */
  offering(capabilities: Capabilities): Caller {
    const json = JSON.stringify(capabilities)
    if (this.#lastOffer?.json !== json)
      this.#lastOffer = { json, caller: this.gateway.caller({ ...this.options, capabilities }) }
    return this.#lastOffer.caller
  }

  get #waitMs(): number | undefined {
    const { waitMs = 10_000 } = this.options
    return Number.isFinite(waitMs) ? waitMs : undefined
  }

  /** Lists the servers in reach that have no stored listing. Those that stay unknown are in `view.missing`. */
  discover({ servers, ...options }: Omit<DiscoverOptions, 'waitMs'> = {}): Promise<void> {
    const { catalog, scope } = this.view
    return catalog.discover({
      servers: (name) => scope.reaches(name) && (servers?.(name) ?? true),
      waitMs: this.#waitMs,
      ...options,
    })
  }

  /** Throws if the scope names a tool that does not exist. Returns warnings. */
  verifyScope(): Promise<string[]> {
    const { rules, scope: outer, options } = this.gateway
    const scope = this.options.scope ? { request: this.options.scope, outer } : { request: options.scope ?? {} }
    return verifyScope({ catalog: this.view.catalog, rules, waitMs: this.#waitMs, ...scope })
  }

  /** Throws for a server that is out of reach or not in the config. */
  requireServer(server: string): void {
    const { catalog, scope } = this.view
    const known = [...catalog.upstreams.keys(), ...catalog.leftOut.keys()].filter(scope.reaches)
    if (known.includes(server)) return
    throw new GatewayError('UNKNOWN_NAME', `Unknown server ${server}. ${hint(server, known)}`)
  }

  async find(name: string): Promise<CatalogTool> {
    const server = serverFor(this.view, name)
    const named = server ?? this.view.catalog.serverNamedIn(name)
    await this.discover({ servers: (candidate) => named === undefined || candidate === named, forTools: true })
    return findTool(this.view, name)
  }

  async search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    const { server } = options
    if (server !== undefined) this.requireServer(server)
    await this.discover({ servers: (name) => server === undefined || name === server, forTools: true })
    return this.view.index.search(query, options)
  }

  call(name: string, args?: unknown, context: CallContext = {}, options?: CallOptions): Promise<ToolResult> {
    return callTool(this, name, args, context, options)
  }

  /** Runs the body of an async function in the sandbox. The result is whole, and has `isError` if the script failed. */
  async runScript(code: string, context: CallContext = {}): Promise<ToolResult> {
    const { runScript } = await import('@sluice-mcp/sandbox')
    return runScript(code, scriptHost(this, context), { signal: context.signal })
  }
}
