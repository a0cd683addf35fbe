import { lineEnd, startBelow } from '../lines.js'

const RANGE = /^L?(\d{1,12})(?: ?(-|:|\.\.|–) ?L?(\d{0,12}))?$/
const MAX_RANGES = 200

/** Line numbers from 1, both included. */
export interface Range {
  first: number
  last: number
}

/** In order and without overlaps, or what is wrong with them. */
export function parseRanges(ranges: string, lineCount: number): Range[] | { problem: string } {
  const written = ranges.split(',').map((range) => range.trim())
  if (written.length > MAX_RANGES) return { problem: `lines takes at most ${MAX_RANGES} ranges.` }
  const parsed: Range[] = []
  for (const range of written) {
    const [, from, dash, to] = RANGE.exec(range) ?? []
    const first = Math.max(1, Number(from))
    const last = dash ? Number(to || Number.POSITIVE_INFINITY) : first
    if (from === undefined || last < first) return { problem: 'Write lines like "10-40,90-120", "7" or "500-".' }
    if (first <= lineCount) parsed.push({ first, last: Math.min(last, lineCount) })
  }
  return parsed.length > 0 ? merged(parsed) : { problem: `That is past the end: the result has ${lineCount} lines.` }
}

function merged(ranges: Range[]): Range[] {
  const apart: Range[] = []
  for (const range of ranges.sort((a, b) => a.first - b.first)) {
    const previous = apart.at(-1)
    if (previous && range.first <= previous.last) previous.last = Math.max(previous.last, range.last)
    else apart.push(range)
  }
  return apart
}

/** Neighbouring lines of a text. */
export interface Section {
  /** The number of its first line, from 1. */
  first: number
  /** Its position in the whole text. */
  start: number
  /** Without the last line's break. */
  text: string
}

export const wholeSection = (text: string): Section => ({
  first: 1,
  start: 0,
  text: text.endsWith('\n') ? text.slice(0, -1) : text,
})

export function sectionsOf(text: string, ranges: Range[]): (Section & Range)[] {
  let reached = { number: 1, start: 0 }
  return ranges.map(({ first, last }) => {
    const start = startBelow(text, reached.start, first - reached.number)
    reached = { number: last, start: startBelow(text, start, last - first) }
    return { first, last, start, text: text.slice(start, lineEnd(text, reached.start)) }
  })
}

/** The lines as they are. Each of several ranges has a heading. */
export function printRanges(whole: string, ranges: Range[]): string {
  const texts = sectionsOf(whole, ranges).map(({ first, last, text }) =>
    ranges.length > 1 || text.trim() === '' ? `[Lines ${first}-${last}]\n${text}` : text,
  )
  return texts.join('\n')
}

/** For `query`: the other lines are empty, so that every line keeps its number. */
export function linesWithin(lines: string[], ranges: Range[] | undefined): string[] {
  if (!ranges) return lines
  const within = lines.map(() => '')
  for (const { first, last } of ranges) {
    for (let at = first - 1; at < Math.min(last, lines.length); at++) within[at] = lines[at] ?? ''
  }
  return within
}
