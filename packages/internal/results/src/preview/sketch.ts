import { tokensIn } from '../budget.js'
import { cut } from '../page.js'

export interface Entry {
  /** The index of the line that it stands for. An entry without one is a remark, and is printed first. */
  at?: number
  text: string
  /** It is one of the things that `Sketch.listed` counts. */
  isListed?: boolean
}

/** All that a preview could show of a text. How much of it is shown depends on the room. */
export interface Sketch {
  /** What the text is, such as `a diff of 12 files`. */
  title: string
  /** The most telling first. */
  entries: Entry[]
  /** What the entries list, so that the preview can say how many it left out. */
  listed?: { noun: string; total: number }
}

/** Gives a sketch of a text of its own kind, and nothing for any other. */
export type Kind = (lines: string[]) => Sketch | undefined

/** No preview has room for more entries. */
export const MAX_ENTRIES = 200
const SAMPLE_SIZE = 200
/** Patterns see only this much of a line, so none can take long. */
const SEEN_LENGTH = 300
/** After so many entries that did not fit, the room counts as used. */
const MAX_MISSES = 4
const OMISSION_TOKENS = 8

export const startOf = (line = ''): string => line.slice(0, SEEN_LENGTH).trimEnd()

/** An entry that quotes a line. */
export const quote = (lines: string[], at: number, maxLength = 160): Entry => ({
  at,
  text: cut((lines[at] ?? '').slice(0, 4 * maxLength + 1).trim(), maxLength),
})

/** The first lines that are not empty. */
export function firstLines(lines: string[], count: number, maxLength?: number): Entry[] {
  const entries: Entry[] = []
  for (let at = 0; at < lines.length && entries.length < count; at++) {
    if (/[\p{L}\p{N}]/u.test(startOf(lines[at]))) entries.push(quote(lines, at, maxLength))
  }
  return entries
}

/** The starts of lines from all over the text, without the empty ones. */
export function sampleOf(lines: string[]): string[] {
  const sample = spread(lines, SAMPLE_SIZE).map((line) => startOf(line))
  return sample.filter((line) => line !== '')
}

export const shareMatching = (sample: string[], pattern: RegExp): number =>
  sample.filter((line) => pattern.test(line)).length / Math.max(1, sample.length)

/** Up to `count` items, ordered so that every start of the list is spread evenly over the whole. */
export function spread<T>(items: T[], count = MAX_ENTRIES): T[] {
  const chosen = new Set<number>(items.length > 0 ? [0] : [])
  const wanted = Math.min(count, items.length)
  for (let parts = 2; chosen.size < wanted; parts *= 2) {
    for (let part = 1; part < parts && chosen.size < wanted; part += 2) {
      chosen.add(Math.floor((items.length * part) / parts))
    }
  }
  return [...chosen].map((at) => items[at] as T)
}

/** How often each name occurs. */
export class Tally extends Map<string, number> {
  add(name: string): void {
    this.set(name, (this.get(name) ?? 0) + 1)
  }

  get commonestFirst(): [name: string, count: number][] {
    return [...this].sort(([, a], [, b]) => b - a)
  }

  /** Such as `open 120, closed 30, 4 more`. */
  print(most: number): string {
    const shown = this.commonestFirst.slice(0, most).map(([name, count]) => `${cut(name, 40)} ×${count}`)
    return [...shown, ...(this.size > most ? [`${this.size - most} more`] : [])].join(', ')
  }
}

/** The entries that fit, as lines: remarks first, then the others by their line numbers. */
export function printSketch({ entries, listed }: Sketch, maxTokens: number): string[] {
  const print = ({ at, text }: Entry): string => (at === undefined ? text : `${at + 1}:${text}`)
  const chosen: Entry[] = []
  const shownLines = new Set<number | undefined>()
  let room = maxTokens - (listed ? OMISSION_TOKENS : 0)
  let misses = 0
  for (const entry of entries) {
    if (entry.at !== undefined && shownLines.has(entry.at)) continue
    const cost = tokensIn(`${print(entry)}\n`)
    if (cost > room && ++misses === MAX_MISSES) break
    if (cost > room) continue
    room -= cost
    chosen.push(entry)
    shownLines.add(entry.at)
  }
  const printed = chosen.sort((a, b) => (a.at ?? -1) - (b.at ?? -1)).map(print)
  const shownCount = entries.filter(({ at, isListed }) => isListed && shownLines.has(at)).length
  const leftOut = (listed?.total ?? 0) - shownCount
  return leftOut > 0 ? [...printed, `(${leftOut} more ${listed?.noun})`] : printed
}
