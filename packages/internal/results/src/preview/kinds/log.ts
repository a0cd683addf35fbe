import { characterStart, cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { firstDifference, patternsOf, seenOf } from '../line-patterns.js'
import { withWords } from '../line-words.js'
import { type LinePattern, RARE } from '../merge-patterns.js'
import { type Kind, MAX_ENTRIES, type PreviewEntry, quote, type Sketch, sampleOf, shareMatching } from '../sketch.js'

const LOG_LINE = /^.{0,60}(?:\d\d:\d\d:\d\d|\b(?:DEBUG|INFO|WARN|WARNING|ERROR)\b)/
const LEADING_TIME = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\w{3} [ \d]\d )?\d\d:\d\d:\d\d[\d.,:Z+-]*\]? */
const MIN_LOG_SHARE = 0.4
const MIN_LINES = 20
const COMMONEST = 3
/** What is shown of a line before the place where it differs from others. */
const LEAD_LENGTH = 30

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
  const entryOf = (pattern: LinePattern): PreviewEntry => {
    const usual = commonest.find((other) => other !== pattern) ?? pattern
    return entryFor(pattern, seenOf(lines[pattern.at]), seenOf(lines[usual.at]))
  }
  const entries = [...ordered].slice(0, MAX_ENTRIES).map(entryOf)
  const first = patterns.find(({ at }) => at === 0)
  const opening = first ? entryOf(first) : quote(lines, 0)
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

/** A pattern's first line, with `*` for the words that vary. Of a long one, the part that tells it from `usualLine`. */
function entryFor({ at, count, words }: LinePattern, line: string, usualLine: string): PreviewEntry {
  const maxLength = count <= RARE ? 200 : 130
  const example = withWords(line, words)
  const start = example.length > maxLength ? firstDifference(example, usualLine) - LEAD_LENGTH : 0
  // The first line shows how times are written.
  const fromTheStart = count <= RARE || at === 0 ? example : example.replace(LEADING_TIME, '')
  const text = start > maxLength / 2 ? `…${example.slice(characterStart(example, start))}` : fromTheStart
  return { at, text: `×${count} ${cut(text.trim(), maxLength)}`, isListed: true }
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
