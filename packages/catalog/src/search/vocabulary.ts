import { chunkReader, isTerm, partsOf, stemOf, wordsOf } from '@sluice-mcp/words'
import SearchableMap from 'minisearch/SearchableMap'
import { intersect, type Postings } from './postings.js'

/** The terms of a catalog. The trees are MiniSearch's, and are slow to ask for a whole key, so maps stand beside them. */
export class Vocabulary {
  readonly terms = new Map<string, Postings>()
  /** The words as the catalog spells them, in lower case, each with its term. */
  readonly words = new Map<string, Postings>()
  readonly termTree = new SearchableMap<Postings>()
  readonly wordTree = new SearchableMap<Postings>()

  /** The terms of a text in their order. Those that are new are entered. */
  readonly read = chunkReader((chunk) => this.#enterChunk(chunk))

  /** The tools that hold every stem of a phrase. None hold a stop word, so "sign in" does not match "sign". */
  holdersOf(phrase: string[]): Postings | undefined {
    const each = phrase.map((stem) => this.terms.get(stem))
    return each.length > 0 && each.every((postings) => postings !== undefined) ? each.reduce(intersect) : undefined
  }

  #enterChunk(chunk: string): Postings[] {
    const found: Postings[] = []
    for (const word of wordsOf(chunk))
      for (const part of partsOf(word)) {
        const lower = part.toLowerCase()
        const postings = this.words.get(lower) ?? this.#enterWord(lower)
        if (postings) found.push(postings)
      }
    return found
  }

  #enterWord(word: string): Postings | undefined {
    const stem = stemOf(word)
    if (!isTerm(stem)) return undefined
    const postings = this.termTree.fetch(stem, () => ({ tools: [], counts: [] }))
    this.terms.set(stem, postings)
    this.words.set(word, postings)
    this.wordTree.set(word, postings)
    return postings
  }
}
