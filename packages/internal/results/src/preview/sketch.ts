import { cut } from '../cut.js'

export interface PreviewEntry {
  /** The index of the line that it stands for. An entry without one is a remark, and is printed first. */
  at?: number
  /** For a remark that belongs below this line. */
  below?: number
  /** The index of its last line, if it stands for several. */
  end?: number
  /** Printed once above the neighbours that share it. */
  folder?: string
  text: string
  /** It is one of the things that `Sketch.listed` counts. */
  isListed?: boolean
}

/** All that a preview could show of a text. How much of it is shown depends on the room. */
export interface Sketch {
  /** What the text is, such as `a diff of 12 files`. */
  title: string
  /** The most telling first. */
  entries: PreviewEntry[]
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

export const startOf = (line = ''): string => line.slice(0, SEEN_LENGTH).trimEnd()

/** An entry that quotes a line. */
export const quote = (lines: string[], at: number, maxLength = 160): PreviewEntry => ({
  at,
  text: cut((lines[at] ?? '').slice(0, 4 * maxLength + 1).trim(), maxLength),
})

/** The first lines that are not empty. */
export function firstLines(lines: string[], count: number, maxLength?: number): PreviewEntry[] {
  const entries: PreviewEntry[] = []
  for (let at = 0; at < lines.length && entries.length < count; at++) {
    if (/[\p{L}\p{N}]/u.test(startOf(lines[at]))) entries.push(quote(lines, at, maxLength))
  }
  return entries
}

export function indexesWhere(lines: string[], isWanted: (line: string, at: number) => boolean): number[] {
  const indexes: number[] = []
  for (let at = 0; at < lines.length; at++) if (isWanted(lines[at] as string, at)) indexes.push(at)
  return indexes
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

/** The same entries for a text that starts at another line. */
export const movedBy = (distance: number, entries: PreviewEntry[]): PreviewEntry[] =>
  entries.map(({ at, end, ...entry }) => ({
    ...entry,
    at: at === undefined ? undefined : at + distance,
    end: end === undefined ? undefined : end + distance,
  }))
