import type { ToolRef } from '@sluice-mcp/tool-patterns'
import { BASE_TOOLS, type CatalogTool, isReadOnly, isVisibleTo } from '@sluice-mcp/wire'
import type { CatalogError } from '../error.js'
import type { ServerPool } from '../server-pool.js'
import { ToolIndex } from '../tool-index.js'
import { directNames } from './direct-names.js'
import type { ListedServer } from './listed-server.js'
import type { ToolFilter } from './tool-filter.js'

export interface MissingServer {
  server: string
  /** Why it is not available. Unset while it is still starting. */
  error: CatalogError | undefined
}

interface Snapshot {
  revision: number
  index: ToolIndex
  names?: Map<string, CatalogTool>
}

/** A tool gets one copy, so that an unchanged list is seen to be unchanged. */
const readCopies = new WeakMap<CatalogTool, CatalogTool>()

function markedAsRead(tool: CatalogTool): CatalogTool {
  const annotations = { ...tool.definition.annotations, readOnlyHint: true }
  const copy = readCopies.get(tool) ?? { ...tool, definition: { ...tool.definition, annotations } }
  readCopies.set(tool, copy)
  return copy
}

/** What a filter leaves of the known listings. Nothing else is in here, so nothing that is built on this can leak it. */
export class VisibleTools<Filter extends ToolFilter = ToolFilter> {
  #snapshot: Snapshot | undefined

  constructor(
    readonly catalog: ServerPool,
    readonly scope: Filter,
  ) {}

  /** The callable tools. */
  get index(): ToolIndex {
    return this.#current().index
  }

  /** The callable tools by the names under which they are, or would be, listed. */
  get byDirectName(): Map<string, CatalogTool> {
    const current = this.#current()
    if (!current.names) {
      const { tools } = current.index
      const items = tools.map(({ server, definition }) => ({
        server,
        name: definition.name,
        prefix: this.prefixes(server),
      }))
      const names = directNames(items, Object.values(BASE_TOOLS))
      current.names = new Map(names.map((name, at) => [name, tools[at] as CatalogTool]))
    }
    return current.names
  }

  /** The servers with a tool in scope, or wholly in scope. Their prompts and resources pass through. */
  get servers(): ListedServer[] {
    const withTools = new Set(this.index.tools.map(({ server }) => server))
    // Only a pattern for a whole server matches the empty name.
    const whole = (server: string): boolean => this.scope.decide({ server, name: '', readOnly: true }).callable
    return [...this.catalog.listed.values()].filter(
      ({ name }) =>
        this.scope.reaches(name) && this.catalog.notDenied.reaches(name) && (withTools.has(name) || whole(name)),
    )
  }

  /** The servers in reach whose tools are not known. */
  get missing(): MissingServer[] {
    const { listed, leftOut, config } = this.catalog
    const unlisted = [...listed.values()].filter(({ listing }) => !listing)
    const unusable = [...leftOut.keys()].filter((name) => !config.isDisabled(name))
    return [
      ...unlisted.map(({ name, error }) => ({ server: name, error })),
      ...unusable.map((server) => ({ server, error: this.catalog.unavailable(server) })),
    ].filter(({ server }) => this.scope.reaches(server))
  }

  /** By id or by listed name. */
  named(name: string): CatalogTool | undefined {
    return this.index.byId(name) ?? this.byDirectName.get(name)
  }

  /** A tool as scopes and patterns take it. */
  refOf(tool: CatalogTool): ToolRef {
    const { server, definition } = tool
    return { server, name: definition.name, readOnly: isReadOnly(tool), appOnly: !isVisibleTo('model', definition) }
  }

  decide(tool: CatalogTool): ReturnType<Filter['decide']> {
    return this.scope.decide(this.refOf(tool)) as ReturnType<Filter['decide']>
  }

  prefixes(server: string): boolean {
    return this.catalog.config.servers[server]?.prefix !== false
  }

  #current(): Snapshot {
    const { revision, listed, notDenied } = this.catalog
    const last = this.#snapshot
    if (last?.revision === revision) return last
    const tools = [...listed.values()]
      .flatMap((server) => server.tools.filter((tool) => this.decide(tool).callable))
      .filter((tool) => notDenied.decide(this.refOf(tool)).callable)
      .map((tool) => (this.scope.marksAsRead?.(this.refOf(tool)) ? markedAsRead(tool) : tool))
    // A change to prompts or resources keeps the search index.
    const unchanged =
      last?.index.tools.length === tools.length && tools.every((tool, at) => tool === last.index.tools[at])
    this.#snapshot = unchanged ? { ...last, revision } : { revision, index: new ToolIndex(tools) }
    return this.#snapshot
  }
}
