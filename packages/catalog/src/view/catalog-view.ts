import type { CallContext, CatalogTool, JsonObject, Resource, ResourceTemplate } from '@sluice-mcp/wire'
import type { DiscoverOptions } from '../upstream/discovery.js'
import type { Upstream } from '../upstream/upstream.js'
import { findPrompt, type ListedPrompt, listPrompts } from './prompts.js'
import { type Located, listResources, listTemplates, locateResource } from './resources.js'
import type { ToolFilter } from './tool-filter.js'
import { anyToolNamed, findTool, serverFor } from './tool-names.js'
import { VisibleTools } from './visible-tools.js'

type Waiting = Pick<DiscoverOptions, 'waitMs'>

/** A catalog as one scope sees it. Names are resolved here, for the library and the gateway alike. */
export class CatalogView<Filter extends ToolFilter = ToolFilter> extends VisibleTools<Filter> {
  /** Lists the servers in reach that have no stored listing. Those that stay unknown are in `missing`. */
  discover({ servers, ...options }: DiscoverOptions = {}): Promise<void> {
    const wanted = (name: string): boolean => this.scope.reaches(name) && (servers?.(name) ?? true)
    return this.catalog.discover({ servers: wanted, ...options })
  }

  /** Throws for a name that fits no tool in scope, or several. */
  async find(name: string, waiting: Waiting = {}): Promise<CatalogTool> {
    const named = serverFor(this, name) ?? this.catalog.serverNamedIn(name)
    await this.discover({ servers: (server) => named === undefined || server === named, forTools: true, ...waiting })
    return findTool(this, name)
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
    waiting: Waiting = {},
  ): Promise<Result> {
    const server = serverFor(this, name) ?? (await this.find(name, waiting)).server
    const upstream = this.catalog.upstream(server)
    return upstream.whileUp(context, async () => {
      // The server may have only just announced the tool.
      if (!this.named(name) && !this.index.find(name)) await upstream.caughtUp()
      const tool = findTool(this, name)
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
  findPrompt(name: string): ListedPrompt {
    return findPrompt(this, name)
  }

  /** The server that a URI or a template belongs to. */
  locateResource(uri: string): Located {
    return locateResource(this, uri)
  }

  getPrompt(name: string, args?: unknown, context?: CallContext): Promise<JsonObject> {
    const { server, definition } = this.findPrompt(name)
    return this.catalog.upstream(server).request('prompts/get', { name: definition.name, arguments: args }, context)
  }

  readResource(given: string, context?: CallContext): Promise<JsonObject> {
    const { server, uri } = this.locateResource(given)
    return this.catalog.upstream(server).request('resources/read', { uri }, context)
  }
}
