import type { Postings, TermIndex } from './term-index.js'

/** Shorter words resemble too many others. */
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

/** Terms that the word may be a slip for. Whole words are compared, since a slip changes what the stemmer cuts. */
export function correctionsOf(word: string, { words }: TermIndex): Postings[] {
  if (!LONG_ENOUGH.test(word)) return []
  // People seldom get the first letter wrong, and two swapped letters are one slip but two edits.
  const near = [...words.fuzzyGet(word, word.length > 8 ? 2 : 1).keys()].filter((other) => other[0] === word[0])
  const swapped = [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2))
  return [...near, ...swapped].flatMap((other) => words.get(other) ?? [])
}
