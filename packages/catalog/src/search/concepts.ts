import { isTerm, stemsOf, wordsOf } from '@sluice-mcp/words'
import { FRAMING, withValuesNamed } from './phrasing.js'
import type { Postings } from './postings.js'
import { correctionsOf, halvesOf, relativesOf } from './spellings.js'
import { rarity, type TermIndex } from './term-index.js'
import { entryOf, isAction, MAX_PHRASE } from './thesaurus/index.js'
import type { Vocabulary } from './vocabulary.js'

/** One thing that a query asks for, and the terms that count as having it. */
export interface Concept {
  /** What a perfect match would score. */
  worth: number
  /** The thesaurus knows it, so it is something that tools do or deal with, and not just a name or a value. */
  familiar: boolean
  readings: { postings: Postings; trust: number; worth: number }[]
}

/** What a match counts, where one of the very word counts 1. */
const TRUST = {
  synonym: 0.55,
  synonymOfUnusedWord: 0.8,
  instance: 0.35,
  correction: 0.7,
  compound: 0.7,
  relative: 0.4,
}
/** Tools that do the same are named with many verbs, so a verb says less than its rarity suggests. */
const EMPHASIS = { framing: 0.5, action: 0.8 }
/** A request says first what it wants, and then gives details: each word counts this much less than the one before. */
const FADING = 0.03

/** Says that the tools in `postings` match the query's `stem`, this much. */
type Reading = [stem: string, postings: Postings | undefined, trust: number]

let framing: Set<string> | undefined

/** In the order of the query. */
export function conceptsOf(query: string, index: TermIndex): Concept[] {
  const { vocabulary } = index
  const text = withValuesNamed(query)
  const [words, stems] = [wordsOf(text), stemsOf(text)]
  const repeats = new Map<string, number>()
  for (const stem of stems.filter(isTerm)) repeats.set(stem, (repeats.get(stem) ?? 0) + 1)

  const concepts = new Map<string, Map<Postings, number>>()
  const related = [...synonyms(stems, vocabulary)]
  const familiar = new Set(related.map(([stem]) => stem))
  for (const [stem, postings, trust] of [
    ...spellings(words, vocabulary),
    ...related,
    ...compounds(words, vocabulary),
  ]) {
    const readings = concepts.get(stem) ?? new Map<Postings, number>()
    concepts.set(stem, readings)
    if (postings) readings.set(postings, Math.max(trust, readings.get(postings) ?? 0))
  }

  return [...concepts].map(([stem, readings], place) => {
    const emphasis = (emphasisOf(stem) * (repeats.get(stem) ?? 1) ** 0.3) / (1 + FADING * place)
    const worth = emphasis * rarity(vocabulary.terms.get(stem), index)
    return {
      worth,
      familiar: familiar.has(stem),
      // A rare synonym of a common word says no more than that word.
      readings: [...readings].map(([postings, trust]) => ({
        postings,
        trust,
        worth: trust * Math.min(worth, emphasis * rarity(postings, index)),
      })),
    }
  })
}

function emphasisOf(stem: string): number {
  framing ??= new Set(stemsOf(FRAMING))
  if (framing.has(stem) || /^\d+$/.test(stem)) return EMPHASIS.framing
  return isAction(stem) ? EMPHASIS.action : 1
}

function* spellings(words: string[], vocabulary: Vocabulary): Generator<Reading> {
  for (const word of new Set(words)) {
    const stems = stemsOf(word).filter(isTerm)
    for (const stem of stems) {
      yield [stem, vocabulary.terms.get(stem), 1]
      for (const postings of relativesOf(stem, vocabulary)) yield [stem, postings, TRUST.relative]
      if (stems.length > 1 || vocabulary.terms.has(stem) || entryOf([stem])) continue
      for (const postings of correctionsOf(word.toLowerCase(), vocabulary)) yield [stem, postings, TRUST.correction]
      for (const postings of halvesOf(word.toLowerCase(), vocabulary)) yield [stem, postings, TRUST.compound]
    }
  }
}

function* synonyms(stems: string[], vocabulary: Vocabulary): Generator<Reading> {
  const phrases = new Map<string, string[]>()
  for (let start = 0; start < stems.length; start++)
    for (let length = 1; length <= MAX_PHRASE; length++) {
      const phrase = stems.slice(start, start + length)
      phrases.set(phrase.join(' '), phrase)
    }
  for (const [key, phrase] of phrases) {
    const entry = entryOf(phrase)
    if (!entry) continue
    const synonym = phrase.length > 1 || vocabulary.terms.has(key) ? TRUST.synonym : TRUST.synonymOfUnusedWord
    const ways = [
      [entry.related, synonym],
      [entry.instances, TRUST.instance],
    ] as const
    for (const [others, trust] of ways)
      for (const other of others) {
        const postings = vocabulary.holdersOf(other)
        for (const stem of phrase.some(isTerm) ? phrase.filter(isTerm) : [key]) yield [stem, postings, trust]
      }
  }
}

/** "screen shot" and "check out" are also written as one word. */
function* compounds(words: string[], vocabulary: Vocabulary): Generator<Reading> {
  for (const [at, first] of words.entries()) {
    const second = words[at + 1] ?? ''
    if (first.length < 2 || second.length < 2) continue
    const postings = vocabulary.holdersOf(stemsOf((first + second).toLowerCase()))
    if (postings)
      for (const stem of stemsOf(`${first} ${second}`).filter(isTerm)) yield [stem, postings, TRUST.compound]
  }
}
