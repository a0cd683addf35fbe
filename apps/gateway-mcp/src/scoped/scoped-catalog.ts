import { type Catalog, type Config, isDisabled, ToolIndex, type Upstream } from '@sluice-mcp/catalog'
import type { Decision, Scope, ToolRef } from '@sluice-mcp/scoping'
import type { CatalogTool } from '@sluice-mcp/wire'
import { directNames } from './direct-names.js'

const BASE_TOOL_NAMES = ['search_tools', 'describe_tools', 'call_tool', 'call_readonly_tool', 'read_result', 'run_code']

export const isReadOnly = ({ definition }: CatalogTool): boolean => definition.annotations?.readOnlyHint === true

export const toolRef = (tool: CatalogTool): ToolRef => ({
  server: tool.server,
  name: tool.definition.name,
  readOnly: isReadOnly(tool),
})

export interface MissingServer {
  server: string
  /** Unset while it is still starting. */
  error: string | undefined
}

interface Derived {
  revision: number
  index: ToolIndex
  names?: Map<string, CatalogTool>
}

/** A catalog as one scope sees it. What is outside the scope is not in here, so nothing built on this can leak it. */
export class ScopedCatalog {
  #derived: Derived | undefined

  constructor(
    readonly catalog: Catalog,
    readonly scope: Scope,
    private readonly config: Config,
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
      current.names = new Map(directNames(items, BASE_TOOL_NAMES).map((name, at) => [name, tools[at] as CatalogTool]))
    }
    return current.names
  }

  /** The servers with a tool in scope, or wholly in scope. Their prompts and resources pass through. */
  get servers(): Upstream[] {
    const withTools = new Set(this.index.tools.map(({ server }) => server))
    // Only a pattern for a whole server matches the empty name.
    const whole = (server: string): boolean => this.scope.decide({ server, name: '', readOnly: true }).callable
    return [...this.catalog.upstreams.values()].filter(
      ({ name }) => this.scope.reaches(name) && (withTools.has(name) || whole(name)),
    )
  }

  /** The servers in reach whose tools are not known. */
  get missing(): MissingServer[] {
    const unlisted = [...this.catalog.upstreams.values()].filter(({ listing }) => !listing)
    const leftOut = [...this.catalog.leftOut].filter(([name]) => !isDisabled(this.config.servers[name] ?? {}))
    return [
      ...unlisted.map(({ name, error }) => ({ server: name, error: error?.message })),
      ...leftOut.map(([server, problem]) => ({ server, error: `Server ${server} is not available: ${problem}.` })),
    ].filter(({ server }) => this.scope.reaches(server))
  }

  /** By id or by listed name. */
  named(name: string): CatalogTool | undefined {
    return this.index.byId(name) ?? this.byDirectName.get(name)
  }

  decide(tool: CatalogTool): Decision {
    return this.scope.decide(toolRef(tool))
  }

  prefixes(server: string): boolean {
    return this.config.servers[server]?.prefix !== false
  }

  #current(): Derived {
    const { revision, upstreams } = this.catalog
    if (this.#derived?.revision === revision) return this.#derived
    const tools = [...upstreams.values()].flatMap((upstream) =>
      upstream.tools.filter((tool) => this.decide(tool).callable),
    )
    // A change to prompts or resources keeps the search index.
    const before = this.#derived?.index.tools
    const same = before?.length === tools.length && tools.every((tool, at) => tool === before[at])
    this.#derived = same && this.#derived ? { ...this.#derived, revision } : { revision, index: new ToolIndex(tools) }
    return this.#derived
  }
}
