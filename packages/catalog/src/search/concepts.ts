import { FRAMING, withValuesNamed } from './phrasing.js'
import { correctionsOf, relativesOf } from './spellings.js'
import { holdersOf, type Postings, rarity, type TermIndex } from './term-index.js'
import { MAX_PHRASE, relatedTo } from './thesaurus/index.js'
import { isTerm, stemsOf, wordsOf } from './words.js'

/** One thing that a query asks for, and the terms that count as having it. */
export interface Concept {
  /** What a perfect match would score. */
  worth: number
  readings: { postings: Postings; worth: number }[]
}

/** What a match counts, where one of the very word counts 1. */
const TRUST = { synonym: 0.5, synonymOfUnusedWord: 0.7, correction: 0.7, compound: 0.7, relative: 0.4 }

/** Says that the tools in `postings` match the query's `stem`, this much. */
type Reading = [stem: string, postings: Postings | undefined, trust: number]

let framing: Set<string> | undefined

export function conceptsOf(query: string, index: TermIndex): Concept[] {
  const text = withValuesNamed(query)
  const [words, stems] = [wordsOf(text), stemsOf(text)]
  const repeats = new Map<string, number>()
  for (const stem of stems.filter(isTerm)) repeats.set(stem, (repeats.get(stem) ?? 0) + 1)

  const concepts = new Map<string, Map<Postings, number>>()
  const found = [...spellings(words, index), ...synonyms(stems, index), ...compounds(words, index)]
  for (const [stem, postings, trust] of found) {
    const readings = concepts.get(stem) ?? new Map<Postings, number>()
    concepts.set(stem, readings)
    if (postings) readings.set(postings, Math.max(trust, readings.get(postings) ?? 0))
  }

  return [...concepts].map(([stem, readings]) => {
    framing ??= new Set(stemsOf(FRAMING))
    const emphasis = (framing.has(stem) || /^\d+$/.test(stem) ? 0.5 : 1) * (repeats.get(stem) ?? 1) ** 0.3
    const worth = emphasis * rarity(index.terms.get(stem), index)
    return {
      worth,
      // A rare synonym of a common word says no more than that word.
      readings: [...readings].map(([postings, trust]) => ({
        postings,
        worth: trust * Math.min(worth, emphasis * rarity(postings, index)),
      })),
    }
  })
}

function* spellings(words: string[], index: TermIndex): Generator<Reading> {
  for (const word of new Set(words)) {
    const stems = stemsOf(word).filter(isTerm)
    for (const stem of stems) {
      yield [stem, index.terms.get(stem), 1]
      for (const postings of relativesOf(stem, index)) yield [stem, postings, TRUST.relative]
      if (stems.length > 1 || index.terms.has(stem) || relatedTo([stem]).length > 0) continue
      for (const postings of correctionsOf(word.toLowerCase(), index)) yield [stem, postings, TRUST.correction]
    }
  }
}

function* synonyms(stems: string[], index: TermIndex): Generator<Reading> {
  const phrases = new Map<string, string[]>()
  for (let start = 0; start < stems.length; start++)
    for (let length = 1; length <= MAX_PHRASE; length++) {
      const phrase = stems.slice(start, start + length)
      phrases.set(phrase.join(' '), phrase)
    }
  for (const [key, phrase] of phrases) {
    const trust = phrase.length > 1 || index.terms.has(key) ? TRUST.synonym : TRUST.synonymOfUnusedWord
    for (const other of relatedTo(phrase)) {
      const postings = holdersOf(other, index)
      for (const stem of phrase.some(isTerm) ? phrase.filter(isTerm) : [key]) yield [stem, postings, trust]
    }
  }
}

/** "screen shot" and "check out" are also written as one word. */
function* compounds(words: string[], index: TermIndex): Generator<Reading> {
  for (const [at, first] of words.entries()) {
    const second = words[at + 1] ?? ''
    if (first.length < 2 || second.length < 2) continue
    const postings = holdersOf(stemsOf((first + second).toLowerCase()), index)
    if (postings)
      for (const stem of stemsOf(`${first} ${second}`).filter(isTerm)) yield [stem, postings, TRUST.compound]
  }
}
