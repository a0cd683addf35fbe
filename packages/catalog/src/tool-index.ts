import type { CatalogTool } from '@sluice-mcp/wire'
import { CatalogError, refuseUnknownOptions } from './error.js'
import type { SearchIndex, SearchResult } from './search/index.js'

export interface SearchOptions {
  /** By default 5, or as many tools as the query names. */
  limit?: number
  server?: string
}

export type { SearchResult }

/** A fixed set of tools, by name and by words. */
export class ToolIndex {
  readonly #byId: Map<string, CatalogTool>
  #search: Promise<SearchIndex> | undefined

  constructor(readonly tools: CatalogTool[]) {
    this.#byId = new Map(tools.map((tool) => [tool.id, tool]))
  }

  byId(id: string): CatalogTool | undefined {
    return this.#byId.get(id)
  }

  /** By id, or by a bare name that only one tool has. Nothing is guessed. */
  find(name: string): CatalogTool | undefined {
    const exact = this.byId(name)
    if (exact) return exact
    const [tool, ...others] = this.tools.filter(({ definition }) => definition.name === name)
    if (!tool || others.length === 0) return tool
    const ids = [tool, ...others].map(({ id }) => id).join(', ')
    throw new CatalogError('AMBIGUOUS_TOOL', `Several tools are named ${name}. Use one of: ${ids}.`)
  }

  async search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    refuseUnknownOptions(options, ['limit', 'server'])
    const { limit, server } = options
    this.#search ??= import('./search/index.js').then(({ createSearchIndex }) => createSearchIndex(this.tools))
    return (await this.#search).search(query, { limit, ...(server && { filter: (tool) => tool.server === server }) })
  }
}
