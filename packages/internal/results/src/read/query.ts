import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { ToolResult } from '@sluice-mcp/wire'
import { chunkReader, isTerm, rarityAmong, stemsOf, termScore } from '@sluice-mcp/words'
import { budgetFor, fits, fittingLength, roomBeside } from '../budget.js'
import { cut } from '../cut.js'
import { textBlock } from '../parts.js'
import type { ReadSettings } from '../settings.js'
import { refuse, USUAL_ANSWER } from './answer.js'
import { type Passage, passagesOf } from './passages.js'

const DEFAULT_LIMIT = 3
const MAX_QUERY_LENGTH = 1000
/** Without a `limit`, a passage is left out if it scores under this share of the best. */
const MIN_SCORE_SHARE = 0.55
/** What a word of a section's heading counts for each of its passages. */
const HEADING_COUNT = 1
/** What two words of the query are worth more for standing side by side. */
const PAIR_WORTH = 0.5
/** BM25's b: how far a long passage's counts are scaled down. */
const DAMPING = 0.3
const PASSAGES_PER_TURN = 2000
/** Addresses are half of a web page's tokens, and repeat the words of their labels. */
const LINK_TARGET = /(?<=\])\((?:https?:|[/#])(?:\\.|[^\s()\\]){0,500}(?: "[^"\n]{0,300}")?\)/g
const ASKS_FOR_LINK = /\b(?:links?|urls?|href|address|website|download)\b/i

/** The passages that fit the query best, by BM25 over the terms that the tool search uses. */
export async function query(
  lines: string[],
  { query: words, limit }: { query: string; limit?: number },
  settings: ReadSettings,
): Promise<ToolResult> {
  if (words.length > MAX_QUERY_LENGTH) return refuse(`query takes at most ${MAX_QUERY_LENGTH} characters.`)
  const shortened = ASKS_FOR_LINK.test(words) ? lines : lines.map((line) => line.replace(LINK_TARGET, '(…)'))
  const ranked = await rank(passagesOf(shortened), stemsOf(words).filter(isTerm))
  const [best] = ranked
  if (!best) return { content: [textBlock('[No passage has these words. Try others, or grep]')] }

  const { page } = budgetFor(settings)
  const isUsual = limit === undefined
  const wanted = isUsual ? ranked.filter(({ score }) => score >= best.score * MIN_SCORE_SHARE) : ranked
  let room = isUsual && page.tokens > USUAL_ANSWER.tokens ? USUAL_ANSWER : page
  const shown: string[] = []
  for (const { passage } of wanted.slice(0, Math.max(1, limit ?? DEFAULT_LIMIT))) {
    const text = `${print(passage)}\n`
    if (shown.length > 0 && !fits(text, room)) break
    shown.push(cut(text, fittingLength(text, room)))
    room = roomBeside(text, room)
  }
  return { content: [textBlock(shown.join('').trimEnd())] }
}

function print({ first, last, heading, text }: Passage): string {
  const section = heading && !text.includes(heading) ? `, under ${cut(heading, 60)}` : ''
  return `[Lines ${first}-${last}${section}]\n${text.trimEnd()}`
}

async function rank(passages: Passage[], terms: string[]): Promise<{ passage: Passage; score: number }[]> {
  const counts = await countTerms(passages, terms)
  const holders = new Map<string, number>()
  for (const own of counts) for (const term of own.keys()) holders.set(term, (holders.get(term) ?? 0) + 1)
  const averageLength = passages.reduce((sum, { text }) => sum + text.length, 1) / passages.length

  const scored = passages.map((passage, at) => {
    const scale = 1 - DAMPING + (DAMPING * passage.text.length) / averageLength
    let score = 0
    for (const [term, count] of counts[at] ?? []) {
      const worth = rarityAmong(holders.get(term) ?? 0, passages.length) * (term.includes(' ') ? PAIR_WORTH : 1)
      score += termScore(worth, count / scale)
    }
    return { passage, score }
  })
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)
}

/** For each passage, how often it has each term of the query, and each two neighbouring ones. */
async function countTerms(passages: Passage[], terms: string[]): Promise<Map<string, number>[]> {
  const singles = new Set(terms)
  const pairs = new Set(terms.slice(1).map((term, at) => `${terms[at]} ${term}`))
  const termsIn = chunkReader((chunk) => stemsOf(chunk).filter(isTerm))
  const counts: Map<string, number>[] = []
  for (const { text, heading } of passages) {
    const own = new Map<string, number>()
    const add = (term: string, count: number): void => void own.set(term, (own.get(term) ?? 0) + count)
    for (const term of termsIn(heading)) if (singles.has(term)) add(term, HEADING_COUNT)
    termsIn(text).forEach((term, at, all) => {
      if (!singles.has(term)) return
      add(term, 1)
      const pair = `${all[at - 1]} ${term}`
      if (pairs.has(pair)) add(pair, 1)
    })
    if (counts.push(own) % PASSAGES_PER_TURN === 0) await yieldToOthers()
  }
  return counts
}
