import { createRequire } from 'node:module'
import { join } from 'node:path'
import { ToolIndex } from '@sluice-mcp/catalog'
import type { CatalogTool } from '@sluice-mcp/wire'

export const HITS = 5

/** A search engine that has read a catalog. */
export interface Searcher {
  /** The ids of the best tools. */
  search(query: string): string[] | Promise<string[]>
  close?(): Promise<void>
}

export function sluice(tools: CatalogTool[]): Searcher {
  const index = new ToolIndex(tools)
  return { search: async (query) => (await index.search(query, { limit: HITS })).hits.map((tool) => tool.id) }
}

interface MiniSearch {
  addAll(documents: object[]): void
  search(query: string): { id: number }[]
}

/** MiniSearch with its default options, over names and descriptions. */
export function miniSearch(tools: CatalogTool[], peers: string): Searcher {
  const Index: new (options: object) => MiniSearch = createRequire(join(peers, 'package.json'))('minisearch')
  const index = new Index({ fields: ['name', 'description'] })
  index.addAll(tools.map(({ definition: { name, description } }, id) => ({ id, name, description })))
  return {
    search: (query) =>
      index
        .search(query)
        .slice(0, HITS)
        .flatMap(({ id }) => tools[id]?.id ?? []),
  }
}
