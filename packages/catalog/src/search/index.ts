import MiniSearch from 'minisearch'
import { stemmer } from 'stemmer'
import type { CatalogTool } from '../mcp-types.js'

export interface SearchOptions {
  limit?: number
  filter?: (tool: CatalogTool) => boolean
}

export interface SearchResult {
  hits: CatalogTool[]
  /** No hit is a good match. */
  weak: boolean
}

export interface SearchIndex {
  search(query: string, options?: SearchOptions): SearchResult
}

export function createSearchIndex(tools: CatalogTool[]): SearchIndex {
  const index = new MiniSearch({
    fields: ['name', 'server', 'description'],
    tokenize: (text) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').split(/[^\p{L}\p{N}]+/u),
    processTerm: (term) => stemmer(term),
    searchOptions: { boost: { name: 3, server: 2 } },
  })
  index.addAll(tools.map(({ server, definition: { name, description } }, id) => ({ id, server, name, description })))
  return {
    search(query, { limit = 5, filter = () => true } = {}) {
      const exact = tools.filter((tool) => tool.id === query || tool.definition.name === query)
      const ranked = index.search(query).flatMap(({ id }) => tools[id] ?? [])
      const hits = [...new Set([...exact, ...ranked])].filter(filter).slice(0, limit)
      return { hits, weak: hits.length === 0 }
    },
  }
}
