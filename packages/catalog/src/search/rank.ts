import { termScore } from '@sluice-mcp/words'
import type { Concept } from './concepts.js'
import { fitTo } from './fit.js'
import type { Heading, TermIndex } from './term-index.js'

export interface Ranking {
  /** Where the best tools stand in the catalog, best first. */
  positions: number[]
  /** The score of each, as a share of the first one's. */
  shares: number[]
  weak: boolean
}

/** What further readings of one concept add to the best one. */
const FURTHER_READING = 0.25
/** So many of the best tools are looked at closely. */
const SHORTLIST = 40
/** The share of the expected score below which a match is weak. */
const WEAK = 0.48
/** How much a tool is expected to match a word that may be just a name or a value. */
const UNFAMILIAR = 0.5

type Allows = (position: number) => boolean
type Scored = { position: number; score: number }

const byScore = (a: Scored, b: Scored): number => b.score - a.score

export function rank(concepts: Concept[], { size, headings }: TermIndex, limit: number, allows: Allows): Ranking {
  const scores = scoreTools(concepts, size)
  const fit = fitTo(concepts)
  const best = highest(scores, Math.max(limit, SHORTLIST), allows)
    .map(({ position, score }) => ({ position, score: fit(score, headings[position] as Heading) }))
    .sort(byScore)
  // Not the sum: the longer a request, the smaller the share of it that even the right tool matches.
  const expected = Math.hypot(...concepts.map(({ worth, familiar }) => (familiar ? worth : UNFAMILIAR * worth)))
  const kept = best.slice(0, limit)
  const topScore = best[0]?.score ?? 0
  return {
    positions: kept.map(({ position }) => position),
    shares: kept.map(({ score }) => score / topScore),
    weak: topScore <= WEAK * expected,
  }
}

function highest(scores: Float64Array, count: number, allows: Allows): Scored[] {
  let kept: Scored[] = []
  let floor = 0
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position] ?? 0
    if (score <= floor || !allows(position) || kept.push({ position, score }) < 2 * count) continue
    kept = kept.sort(byScore).slice(0, count)
    floor = kept.at(-1)?.score ?? 0
  }
  return kept.sort(byScore).slice(0, count)
}

function scoreTools(concepts: Concept[], size: number): Float64Array {
  const scores = new Float64Array(size)
  const bestReading = new Float64Array(size)
  for (const { readings } of concepts) {
    bestReading.fill(0)
    for (const { postings, worth } of readings)
      for (let at = 0; at < postings.tools.length; at++) {
        const tool = postings.tools[at] as number
        const count = postings.counts[at] ?? 0
        const score = termScore(worth, count)
        const best = bestReading[tool] ?? 0
        scores[tool] = (scores[tool] ?? 0) + Math.max(0, score - best) + FURTHER_READING * Math.min(score, best)
        bestReading[tool] = Math.max(score, best)
      }
  }
  return scores
}
