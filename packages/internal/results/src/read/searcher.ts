import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Span } from '@sluice-mcp/wire'
import type { Section } from './lines.js'

const TIMEOUT_MS = 5000
const MAX_SPANS_PER_LINE = 50

export interface MatchingLine {
  index: number
  /** Its position in the whole text. */
  start: number
  /** The first matches in it. */
  spans: Span[]
}

export interface Matches {
  lineCount: number
  /** A line may hold several. */
  matchCount: number
  /** The first lines from `offset` on. */
  lines: MatchingLine[]
}

export interface Search {
  sections: Section[]
  /** Has the flag `g`. */
  pattern: RegExp
  /** Lines that end before this position are counted, but not given. */
  offset: number
  maxLines: number
  /** Whether the pattern sees the carriage return at the end of a line. */
  seesReturns: boolean
}

const THREAD = String.raw`
const { parentPort, workerData } = process.getBuiltinModule('worker_threads')
const { sections, pattern, offset, maxLines, seesReturns } = workerData
const found = { lineCount: 0, matchCount: 0, lines: [] }

function searchLine(whole, index, start) {
  const line = whole.endsWith('\r') && !seesReturns ? whole.slice(0, -1) : whole
  pattern.lastIndex = 0
  let match = pattern.exec(line)
  if (!match) return
  const spans = []
  for (; match; match = match[0] ? pattern.exec(line) : null) {
    if (match[0] || spans.length === 0) found.matchCount++
    if (spans.length < ${MAX_SPANS_PER_LINE}) spans.push({ start: match.index, end: pattern.lastIndex })
  }
  found.lineCount++
  if (start + whole.length >= offset && found.lines.length < maxLines) found.lines.push({ index, start, spans })
}

function searchSection({ text, first, start }) {
  for (let at = 0, index = first - 1; at <= text.length; index++) {
    const lineBreak = text.indexOf('\n', at)
    const end = lineBreak === -1 ? text.length : lineBreak
    searchLine(text.slice(at, end), index, start + at)
    at = end + 1
  }
}

sections.forEach(searchSection)
parentPort.postMessage(found)`

/**
 * Runs a pattern in a thread of its own, so that one that backtracks for ever stalls nothing.
 * `undefined` if time, or the pattern's stack, ran out.
 */
export async function findMatches(search: Search): Promise<Matches | undefined> {
  const thread = new Worker(THREAD, { eval: true, workerData: search, execArgv: [] })
  const [matches] = await once(thread, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => [])
  await thread.on('error', () => {}).terminate()
  return matches
}
