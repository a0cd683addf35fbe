import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Span } from '@sluice-mcp/wire'

const TIMEOUT_MS = 5000
const MAX_SPANS_PER_LINE = 50

export interface MatchingLine {
  index: number
  /** The first matches in it. */
  spans: Span[]
}

export interface Matches {
  lineCount: number
  /** A line may hold several. */
  matchCount: number
  /** The first lines from `from` on. */
  lines: MatchingLine[]
}

export interface Search {
  lines: string[]
  /** Has the flag `g`. */
  pattern: RegExp
  /** The index of the first line to give. All are counted. */
  from: number
  maxLines: number
}

const THREAD = `
const { parentPort, workerData } = process.getBuiltinModule('worker_threads')
const { lines, pattern, from, maxLines } = workerData
const found = { lineCount: 0, matchCount: 0, lines: [] }
lines.forEach((line, index) => {
  const spans = []
  pattern.lastIndex = 0
  for (let match = pattern.exec(line); match; match = match[0] ? pattern.exec(line) : null) {
    if (match[0] || spans.length === 0) found.matchCount++
    if (spans.length < ${MAX_SPANS_PER_LINE}) spans.push({ start: match.index, end: pattern.lastIndex })
  }
  if (spans.length === 0) return
  found.lineCount++
  if (index >= from && found.lines.length < maxLines) found.lines.push({ index, spans })
})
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
