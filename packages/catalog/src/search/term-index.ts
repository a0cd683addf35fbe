import type { CatalogTool } from '@sluice-mcp/wire'
import { rarityAmong } from '@sluice-mcp/words'
import { FIELDS, textsOf } from './fields.js'
import { add, type Postings } from './postings.js'
import { halvesOf } from './spellings.js'
import { Vocabulary } from './vocabulary.js'

/** The terms with which a tool says what it is for, in their order. */
export interface Heading {
  name: Postings[]
  lead: Postings[]
}

export interface TermIndex {
  size: number
  vocabulary: Vocabulary
  headings: Heading[]
}

/** What each half counts of a name that is two words run together. */
const HALF_WEIGHT = 1

/**
 * Counts terms for BM25F: the fields are summed before a count saturates, so that a word which a tool repeats in each
 * field does not outweigh the rest of the query. MiniSearch's own ranking scores each field apart, and walks its tree
 * for every word of every tool; here a word is stemmed and looked up once.
 */
export function indexTerms(tools: CatalogTool[]): TermIndex {
  const vocabulary = new Vocabulary()
  const texts = tools.map(textsOf)
  // Headings first: their words are those that a name may be made of.
  const headings = texts.map(({ name, lead }) => ({ name: vocabulary.read(name), lead: vocabulary.read(lead) }))
  const halves = new Map<Postings, Postings[]>()
  const named = texts.map(({ server }, tool) => [...(headings[tool]?.name ?? []), ...vocabulary.read(server)])
  const inNames = new Set<Postings>()
  for (const terms of named) for (const postings of terms) inNames.add(postings)
  for (const [word, postings] of vocabulary.words)
    if (inNames.has(postings) && !halves.get(postings)?.length) halves.set(postings, halvesOf(word, vocabulary))

  const averages = FIELDS.map(({ name }) => texts.reduce((sum, text) => sum + text[name].length, 1) / texts.length)
  texts.forEach((text, tool) => {
    const heading = headings[tool] as Heading
    FIELDS.forEach(({ name, weight, damping }, field) => {
      const count = weight / (1 - damping + (damping * text[name].length) / (averages[field] ?? 1))
      const terms = name === 'name' || name === 'lead' ? heading[name] : vocabulary.read(text[name])
      for (const postings of terms) add(postings, tool, count)
    })
    for (const whole of named[tool] ?? []) for (const half of halves.get(whole) ?? []) add(half, tool, HALF_WEIGHT)
  })
  return { size: tools.length, vocabulary, headings }
}

/** How much a term says about a tool that holds it. */
export function rarity(postings: Postings | undefined, { size }: TermIndex): number {
  return rarityAmong(postings?.tools.length ?? 0, size)
}
