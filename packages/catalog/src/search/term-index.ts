import SearchableMap from 'minisearch/SearchableMap'
import type { CatalogTool } from '../mcp-types.js'
import { FIELDS, textsOf } from './fields.js'
import { isTerm, partsOf, stemOf, wordsOf } from './words.js'

/** The tools that hold a term, by position in the catalog, and the weighted count of the term in each. */
export interface Postings {
  tools: number[]
  counts: number[]
}

export interface TermIndex {
  size: number
  /** MiniSearch's radix tree, which also finds terms by prefix and by edit distance. */
  terms: SearchableMap<Postings>
  /** The words as the catalog spells them, in lower case, each with its term. */
  words: SearchableMap<Postings>
}

/**
 * Counts terms for BM25F: the fields are summed before a count saturates, so that a word which a tool repeats in each
 * field does not outweigh the rest of the query. MiniSearch's own ranking scores each field apart, and walks its tree
 * for every word of every tool; here a word is stemmed and looked up once.
 */
export function indexTerms(tools: CatalogTool[]): TermIndex {
  const terms = new SearchableMap<Postings>()
  const words = new SearchableMap<Postings>()
  const byWord = new Map<string, Postings[]>()
  function enter(part: string): Postings[] {
    const stem = stemOf(part)
    if (!isTerm(stem)) return []
    const postings = terms.fetch(stem, () => ({ tools: [], counts: [] }))
    words.set(part.toLowerCase(), postings)
    return [postings]
  }
  function postingsOf(word: string): Postings[] {
    let postings = byWord.get(word)
    if (!postings) {
      postings = partsOf(word).flatMap(enter)
      byWord.set(word, postings)
    }
    return postings
  }

  const texts = tools.map(textsOf)
  const averages = FIELDS.map(({ name }) => texts.reduce((sum, text) => sum + text[name].length, 1) / texts.length)
  texts.forEach((text, tool) => {
    FIELDS.forEach(({ name, weight, damping }, field) => {
      const count = weight / (1 - damping + (damping * text[name].length) / (averages[field] ?? 1))
      for (const word of wordsOf(text[name])) for (const postings of postingsOf(word)) add(postings, tool, count)
    })
  })
  return { size: tools.length, terms, words }
}

function add({ tools, counts }: Postings, tool: number, count: number): void {
  const last = tools.length - 1
  if (last >= 0 && tools[last] === tool) counts[last] = (counts[last] ?? 0) + count
  else {
    tools.push(tool)
    counts.push(count)
  }
}

/** The tools that hold every stem of a phrase. None hold a stop word, so "sign in" does not match "sign". */
export function holdersOf(phrase: string[], { terms }: TermIndex): Postings | undefined {
  const each = phrase.map((stem) => terms.get(stem))
  return each.length > 0 && each.every((postings) => postings !== undefined) ? each.reduce(intersect) : undefined
}

function intersect(a: Postings, b: Postings): Postings {
  const both: Postings = { tools: [], counts: [] }
  let at = 0
  a.tools.forEach((tool, position) => {
    while ((b.tools[at] ?? tool) < tool) at++
    if (b.tools[at] === tool) add(both, tool, Math.min(a.counts[position] ?? 0, b.counts[at] ?? 0))
  })
  return both
}

/** BM25's inverse document frequency: how much a term says about a tool that holds it. */
export function rarity(postings: Postings | undefined, { size }: TermIndex): number {
  return Math.log((size + 1) / ((postings?.tools.length ?? 0) + 0.5))
}
