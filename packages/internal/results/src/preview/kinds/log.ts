import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { patternsOf, withWildcards } from '../line-patterns.js'
import { type LinePattern, RARE } from '../merge-patterns.js'
import { type Kind, MAX_ENTRIES, type PreviewEntry, quote, type Sketch, sampleOf, shareMatching } from '../sketch.js'

const LOG_LINE = /^.{0,60}(?:\d\d:\d\d:\d\d|\b(?:DEBUG|INFO|WARN|WARNING|ERROR)\b)/
const LEADING_TIME = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\w{3} [ \d]\d )?\d\d:\d\d:\d\d[\d.,:Z+-]*\]? */
const MIN_LOG_SHARE = 0.4
const MIN_LINES = 20
const COMMONEST = 3

export const log: Kind = (lines) =>
  lines.length >= MIN_LINES && shareMatching(sampleOf(lines), LOG_LINE) >= MIN_LOG_SHARE ? sketchLog(lines) : undefined

/** Any other text whose lines are mostly alike, such as the output of a build. */
export const repetitiveText: Kind = (lines) => {
  const sample = sampleOf(lines)
  const isRepetitive = sample.length >= MIN_LINES && patternsOf(sample).patterns.length * 4 <= sample.length
  return isRepetitive ? sketchLog(lines, 'text') : undefined
}

/** Each kind of line once, with its count. Trouble comes first, and rare lines before common ones. */
export function sketchLog(lines: string[], what = 'a log'): Sketch {
  const { patterns, isComplete } = patternsOf(lines)
  const rarestFirst = patterns.toSorted((a, b) => a.count - b.count)
  const trouble = rarestFirst.filter(({ isTrouble }) => isTrouble)
  const commonest = rarestFirst.slice(-COMMONEST).reverse()
  const rare = rarestFirst.filter(({ count }) => count <= RARE)
  const mostTelling = [trouble.slice(0, 3), rare.slice(0, 2), trouble.slice(-1), commonest.slice(0, 1)]
  const ordered = new Set([...mostTelling, trouble.slice(0, 8), commonest, trouble, rarestFirst].flat())
  const entries = [...ordered].slice(0, MAX_ENTRIES).map((pattern) => entryFor(lines[pattern.at] ?? '', pattern))
  const first = patterns.find(({ at }) => at === 0)
  const opening = first ? entryFor(lines[0] ?? '', first) : quote(lines, 0)
  const last = patterns.at(-1)?.at === lines.length - 1 ? [] : [quote(lines, lines.length - 1, 120)]
  const others = entries.filter(({ at }) => at !== 0)
  return {
    title: `${what}: each kind of line once, numbers aside, ×${isComplete ? '' : ' at least '}how many are like it`,
    entries: [
      opening,
      ...(isComplete ? levelCounts(patterns) : []),
      ...others.slice(0, 8),
      ...last,
      ...others.slice(8),
    ],
    listed: { noun: 'kinds of line', total: patterns.length },
  }
}

function entryFor(line: string, pattern: LinePattern): PreviewEntry {
  const { at, count } = pattern
  const example = withWildcards(line, pattern)
  // The first line shows how times are written.
  const text = count <= RARE || at === 0 ? example : example.replace(LEADING_TIME, '')
  return { at, text: `×${count} ${cut(text.trim(), count <= RARE ? 200 : 130)}`, isListed: true }
}

function levelCounts(patterns: LinePattern[]): PreviewEntry[] {
  const levels = new Tally()
  const statuses = new Tally()
  for (const { level, status, count } of patterns) {
    if (level) levels.add(level, count)
    if (status) statuses.add(`status ${status}`, count)
  }
  return [levels, statuses].filter(({ size }) => size > 1).map((tally) => ({ text: tally.print(8) }))
}
