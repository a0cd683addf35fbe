import type { Postings } from './postings.js'
import type { Vocabulary } from './vocabulary.js'

/** Shorter words resemble too many others. */
const LONG_ENOUGH = /^\p{L}{4,30}$/u
const MAX_COMPLETIONS = 20
const MIN_HALF = 3

/** Terms that start with the stem: "config" and "configuration", "weather" and "weatherapi". */
export function relativesOf(stem: string, { termTree }: Vocabulary): Postings[] {
  if (!LONG_ENOUGH.test(stem)) return []
  const relatives: Postings[] = []
  for (const postings of termTree.atPrefix(stem).values()) if (relatives.push(postings) >= MAX_COMPLETIONS) break
  return relatives
}

/** Terms that the word may be a slip for. Whole words are compared, since a slip changes what the stemmer cuts. */
export function correctionsOf(word: string, { words, wordTree }: Vocabulary): Postings[] {
  if (!LONG_ENOUGH.test(word)) return []
  // People seldom get the first letter wrong, and two swapped letters are one slip but two edits.
  const near = [...wordTree.fuzzyGet(word, word.length > 8 ? 2 : 1).keys()].filter((other) => other[0] === word[0])
  const swapped = [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2))
  return [...near, ...swapped].flatMap((other) => words.get(other) ?? [])
}

/** The two terms that a word such as "pricelist" is made of, if it is. */
export function halvesOf(word: string, { words }: Vocabulary): Postings[] {
  if (!LONG_ENOUGH.test(word)) return []
  for (let cut = word.length - MIN_HALF; cut >= MIN_HALF; cut--) {
    const second = words.get(word.slice(cut))
    const first = second && words.get(word.slice(0, cut))
    // The word's own term and an ending are not two words.
    if (first && first !== words.get(word)) return [first, second]
  }
  return []
}
