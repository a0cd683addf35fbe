import {
  CALL_CONTEXT_KEYS,
  type CallContext,
  type CatalogTool,
  copyArguments,
  type JsonObject,
  type ToolResult,
} from '@sluice-mcp/wire'
import { type Config, readConfig } from './config/config.js'
import { CatalogError, refuseUnknownOptions } from './error.js'
import { type CatalogOptions, ServerPool } from './server-pool.js'
import type { SearchOptions } from './tool-index.js'
import { CatalogView } from './view/catalog-view.js'
import type { ToolFilter } from './view/tool-filter.js'

const OPTIONS: (keyof CatalogOptions)[] = [
  'env',
  'cwd',
  'cacheFolder',
  'stateFolder',
  'capabilities',
  'generation',
  'localServersOf',
  'host',
  'onChange',
  'review',
  'onActivity',
  'onWarning',
  'saved',
  'inPlace',
]

/** Opens an `mcpServers` file, its content, or what `readConfig` made of either. No server is started. */
export function openCatalog(config: string | JsonObject | Config, options: CatalogOptions = {}): Catalog {
  refuseUnknownOptions(options, OPTIONS)
  return new Catalog(readConfig(config), options)
}

/** The servers of a config, and all that they offer but for what the config denies. */
export class Catalog extends ServerPool {
  #whole: CatalogView | undefined

  /** The part that a scope allows. */
  view<Filter extends ToolFilter>(scope: Filter): CatalogView<Filter> {
    return new CatalogView(this, scope)
  }

  async tools(): Promise<CatalogTool[]> {
    return (await this.#discovered()).index.tools
  }

  async search(query: string, options?: SearchOptions): Promise<CatalogTool[]> {
    const { index } = await this.#discovered()
    return (await index.search(query, options)).hits
  }

  /** Calls a tool by its id, or by a bare name that only one server has. */
  async call(name: string, args: JsonObject = {}, context: CallContext = {}): Promise<ToolResult> {
    refuseUnknownOptions(context, CALL_CONTEXT_KEYS)
    const copy = copyArguments(args, CatalogError)
    return this.#view().withTool(name, context, (tool, upstream) =>
      upstream.callTool(tool.definition.name, copy, context),
    )
  }

  /** By `server/prompt`. */
  async getPrompt(name: string, args?: Record<string, string>, context?: CallContext): Promise<JsonObject> {
    return (await this.#discovered()).getPrompt(name, args, context)
  }

  /** A URI that several servers list is `sluice://SERVER/URI`. */
  async readResource(uri: string, context?: CallContext): Promise<JsonObject> {
    return (await this.#discovered()).readResource(uri, context)
  }

  #view(): CatalogView {
    if (this.#whole?.scope !== this.notDenied) this.#whole = this.view(this.notDenied)
    return this.#whole
  }

  async #discovered(): Promise<CatalogView> {
    await this.#view().discover()
    return this.#view()
  }
}
