import type { Concept } from './concepts.js'

export interface Ranking {
  /** Where the best tools stand in the catalog, best first. */
  positions: number[]
  weak: boolean
}

/** BM25's k1: the count at which a term is worth half of what it can be. */
const HALF_COUNT = 1.4
/** What further readings of one concept add to the best one. */
const FURTHER_READING = 0.15
/** The share of the possible score below which a match is weak. */
const WEAK = 0.35

export function rank(concepts: Concept[], size: number, limit: number, allows: (position: number) => boolean): Ranking {
  const scores = scoreTools(concepts, size)
  const scoreAt = (position: number | undefined): number => (position === undefined ? 0 : (scores[position] ?? 0))
  const positions: number[] = []
  scores.forEach((score, position) => {
    if (score <= scoreAt(positions[limit - 1]) || !allows(position)) return
    positions.splice(positions.findLastIndex((other) => scoreAt(other) >= score) + 1, 0, position)
    if (positions.length > limit) positions.pop()
  })
  // Not the sum: the longer a request, the smaller the share of it that even the right tool matches.
  const possible = Math.hypot(...concepts.map((concept) => concept.worth))
  return { positions, weak: scoreAt(positions[0]) <= WEAK * possible }
}

function scoreTools(concepts: Concept[], size: number): Float64Array {
  const scores = new Float64Array(size)
  const bestReading = new Float64Array(size)
  for (const { readings } of concepts) {
    bestReading.fill(0)
    for (const { postings, worth } of readings)
      postings.tools.forEach((tool, at) => {
        const count = postings.counts[at] ?? 0
        const score = (worth * count) / (count + HALF_COUNT)
        const best = bestReading[tool] ?? 0
        scores[tool] = (scores[tool] ?? 0) + Math.max(0, score - best) + FURTHER_READING * Math.min(score, best)
        bestReading[tool] = Math.max(score, best)
      })
  }
  return scores
}
