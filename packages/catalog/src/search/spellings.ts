import type { Postings, TermIndex } from './term-index.js'

/** Shorter stems resemble too many others. */
const LONG_ENOUGH = /^\p{L}{4,30}$/u
const MAX_COMPLETIONS = 20

/** Terms that start with the stem, or that it starts with: "config" and "configuration", "weather" and "weatherapi". */
export function relativesOf(stem: string, { terms }: TermIndex): Postings[] {
  if (!LONG_ENOUGH.test(stem)) return []
  const relatives: Postings[] = []
  for (const postings of terms.atPrefix(stem).values()) if (relatives.push(postings) >= MAX_COMPLETIONS) break
  const starts = Array.from({ length: stem.length - 5 }, (_, extra) => stem.slice(0, 5 + extra))
  return [...relatives, ...starts.flatMap((start) => terms.get(start) ?? [])]
}

/** Terms that the stem may be a slip for. People seldom get the first letter wrong. */
export function correctionsOf(stem: string, { terms }: TermIndex): Postings[] {
  if (!LONG_ENOUGH.test(stem)) return []
  const near = [...terms.fuzzyGet(stem, stem.length > 7 ? 2 : 1).keys()].filter((term) => term[0] === stem[0])
  // Two swapped letters are one slip, but two edits.
  const swapped = [...stem.slice(1)].map((letter, at) => stem.slice(0, at) + letter + stem[at] + stem.slice(at + 2))
  return [...near, ...swapped].flatMap((term) => terms.get(term) ?? [])
}
