import type { CatalogTool } from '@sluice-mcp/wire'
import { conceptsOf } from './concepts.js'
import { nameLookup } from './exact.js'
import { intentsOf } from './intents.js'
import { type Ranking, rank } from './rank.js'
import { indexTerms } from './term-index.js'

export interface SearchResult {
  hits: CatalogTool[]
  /** How near each hit comes to the best, from 0 to 1. A named tool has 1, and so has the best for each step of a query. */
  closeness: number[]
  /** No hit is a good one. */
  weak: boolean
}

export interface SearchOptions {
  /** By default 5, or as many tools as the query names, up to 50. */
  limit?: number
  filter?: (tool: CatalogTool) => boolean
}

export interface SearchIndex {
  /** The best tools first, and before them any that the query names. Reads 2,000 characters of the query. */
  search(query: string, options?: SearchOptions): SearchResult
}

const MAX_QUERY_LENGTH = 2000
/** When a query names a tool, that tool leads the others by far. */
const BESIDE_A_NAMED_TOOL = 0.7
const DEFAULT_LIMIT = 5
const MAX_NAMED = 50

export function createSearchIndex(tools: CatalogTool[]): SearchIndex {
  const index = indexTerms(tools)
  const named = nameLookup(tools)
  return {
    search(fullQuery, { limit: givenLimit, filter = () => true } = {}) {
      const query = fullQuery.trim().slice(0, MAX_QUERY_LENGTH)
      const toolAt = (position: number): CatalogTool => tools[position] as CatalogTool
      const best = (text: string, count: number): Ranking =>
        rank(conceptsOf(text, index), index, count, (position) => filter(toolAt(position)))
      const exact = named(query).filter((tool) => filter(tool))
      const limit = givenLimit ?? Math.max(DEFAULT_LIMIT, Math.min(exact.length, MAX_NAMED))
      const whole = best(query, limit)
      const steps = intentsOf(query)
        .map((intent) => best(intent, 1))
        .filter((step) => !step.weak)
      // Each step of a request gets its best tool, behind the best two for the request as a whole.
      const ranked = [...whole.positions.slice(0, 2), ...steps.flatMap((step) => step.positions), ...whole.positions]
      const hits = [...new Set([...exact, ...ranked.map(toolAt)])].slice(0, Math.max(0, limit))
      const firstChoices = new Set([...exact, ...steps.flatMap((step) => step.positions).map(toolAt)])
      const shares = new Map(whole.positions.map((position, at) => [toolAt(position), whole.shares[at] ?? 0]))
      const weight = exact.length > 0 ? BESIDE_A_NAMED_TOOL : 1
      const closeness = hits.map((hit) => (firstChoices.has(hit) ? 1 : weight * (shares.get(hit) ?? 0)))
      return { hits, closeness, weak: exact.length === 0 && whole.weak && steps.length === 0 }
    },
  }
}
