import type { CallContext, CatalogTool, JsonObject, ListName, Resource, ResourceTemplate } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import type { DiscoverOptions } from '../upstream/discovery.js'
import type { Upstream } from '../upstream/upstream.js'
import { findPrompt, type ListedPrompt, listPrompts } from './prompts.js'
import { type Located, listResources, listTemplates, locateResource } from './resources.js'
import type { ToolFilter } from './tool-filter.js'
import { anyToolNamed, findTool, serverFor, serverNamedIn, unlistedTool } from './tool-names.js'
import { VisibleTools } from './visible-tools.js'

const ASK_WAIT_MS = 10_000

type Waiting = Pick<DiscoverOptions, 'waitMs'>

/** A catalog as one scope sees it. Names are resolved here, for the library and the gateway alike. */
export class CatalogView<Filter extends ToolFilter = ToolFilter> extends VisibleTools<Filter> {
  /** The same servers, as another scope sees them. */
  withScope(scope: Filter): CatalogView<Filter> {
    return new CatalogView(this.catalog, scope)
  }

  /** Lists the servers in reach that have no stored listing. Those that stay unknown are in `missing`. */
  discover({ servers, ...options }: DiscoverOptions = {}): Promise<void> {
    const wanted = (name: string): boolean => this.scope.reaches(name) && (servers?.(name) ?? true)
    return this.catalog.discover({ servers: wanted, ...options })
  }

  /** Throws for a name that fits no tool in scope, or several. */
  async find(name: string, waiting: Waiting = {}): Promise<CatalogTool> {
    const named = serverFor(this, name) ?? this.catalog.serverNamedIn(name)
    const since = performance.now()
    const options = { forTools: true, ...waiting }
    await this.discover({ servers: (server) => named === undefined || server === named, ...options })
    // A tool that is known and hidden is no reason to start anything.
    if (anyToolNamed(this, name)) return findTool(this, name)
    return this.#askIfUnknown(() => findTool(this, name), ['tools'], named, since, options)
  }

  /** The tool that a name stands for, also when it is outside the scope. For reports to people. */
  identify(name: string): CatalogTool | undefined {
    return anyToolNamed(this, name)
  }

  /** Runs `work` with the tool's server up and its definition fresh, so that a check made there holds for a call. */
  async withTool<Result>(
    name: string,
    context: CallContext,
    work: (tool: CatalogTool, upstream: Upstream) => Promise<Result>,
    { unlistedToo, ...waiting }: Waiting & { unlistedToo?: boolean } = {},
  ): Promise<Result> {
    const server = serverFor(this, name) ?? (await this.find(name, waiting)).server
    const upstream = this.catalog.upstream(server)
    const since = performance.now()
    return upstream.whileUp(context, async () => {
      // The server may have only just added the tool.
      if (!this.named(name) && !this.index.find(name)) await this.#askForTools(upstream, since)
      if (!this.named(name)) upstream.refuseWithheld(name.slice(server.length).replace(/^(?:\/|__)/, ''))
      const tool = (unlistedToo && unlistedTool(this, name, server)) || findTool(this, name)
      return work(tool, this.catalog.upstream(tool.server))
    })
  }

  get prompts(): ListedPrompt[] {
    return listPrompts(this)
  }

  get resources(): Resource[] {
    return listResources(this)
  }

  get resourceTemplates(): ResourceTemplate[] {
    return listTemplates(this)
  }

  /** By listed name or by `server/prompt`. */
  findPrompt(name: string): Promise<ListedPrompt> {
    return this.#askIfUnknown(() => findPrompt(this, name), ['prompts'], serverNamedIn(this, name))
  }

  /** The server that a URI or a template belongs to. */
  locateResource(uri: string): Promise<Located> {
    return this.#askIfUnknown(() => locateResource(this, uri), ['resources', 'resourceTemplates'], undefined)
  }

  async getPrompt(name: string, args?: unknown, context?: CallContext): Promise<JsonObject> {
    const { server, definition } = await this.findPrompt(name)
    return this.catalog.upstream(server).request('prompts/get', { name: definition.name, arguments: args }, context)
  }

  async readResource(given: string, context?: CallContext): Promise<JsonObject> {
    const { server, uri } = await this.locateResource(given)
    return this.catalog.upstream(server).request('resources/read', { uri }, context)
  }

  /**
   * A stored listing is never the last word on a name. The server that the name points to is asked each time. A name
   * that points to none starts each stopped server once in this process at most.
   */
  async #askIfUnknown<Found>(
    lookUp: () => Found,
    lists: ListName[],
    named: string | undefined,
    since = performance.now(),
    options: DiscoverOptions = { waitMs: ASK_WAIT_MS },
  ): Promise<Found> {
    try {
      return lookUp()
    } catch (error) {
      if (!(error instanceof CatalogError) || error.code === 'AMBIGUOUS_TOOL') throw error
    }
    const servers = (server: string): boolean => named === undefined || server === named
    await this.discover({ ...options, servers, lists, askedSince: named === undefined ? 0 : since })
    return lookUp()
  }

  async #askForTools(upstream: Upstream, since: number): Promise<void> {
    await upstream.caughtUp()
    if ((upstream.askedAt ?? 0) >= since) return
    await this.discover({ servers: (name) => name === upstream.name, lists: ['tools'], askedSince: since, waitMs: 0 })
  }
}
