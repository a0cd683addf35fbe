import { cut } from '../cut.js'
import { Tally } from '../tally.js'
import type { PreviewEntry } from './sketch.js'

/** All the rows are summed up if they come to this many characters. Of more, a sample keeps the preview quick. */
const MAX_SUMMED_LENGTH = 3_000_000
const SAMPLE_LENGTH = 50_000
const MAX_COLUMNS = 100
/** A column with no more values than this is shown with all of them. */
const FEW_VALUES = 8
const SHOWN_OF_MANY = 3
const MAX_ONE_OFFS = 2
/** Longer numbers may be ids, which a double would change. */
const NUMBER = /^-?\d{1,15}(?:\.\d+)?$/
/** In much of the world `1.250` is more than `899`. */
const MAYBE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/
const DATE = /^\d{4}-\d\d-\d\d/

/** For values that are there, but are not told apart. */
export const STAND_INS = { object: '{…}', array: '[…]', largeNumber: '(large number)' }

export type Row = Iterable<[column: string, value: string]>

class Column extends Tally {
  readonly #firstRows = new Map<string, number>()

  addFrom(row: number, value: string): void {
    if (this.size < FEW_VALUES && !this.has(value)) this.#firstRows.set(value, row)
    this.add(value)
  }

  /** In a column of few values, those that occur once, each with the index of its row. */
  get oneOffs(): [value: string, row: number][] {
    if (this.size > FEW_VALUES) return []
    return [...this.#firstRows].filter(([value]) => this.get(value) === 1).slice(0, MAX_ONE_OFFS)
  }
}

/**
 * A remark for each column that says something: its values with their counts, or their range. The fewest values first.
 * A source that gives no cell is not counted, and a remark says so.
 * Given `lineOf`, the index of the line that a source starts on, a one-off value gets an entry at its line.
 */
export function sumUpColumns<Source extends { length: number }>(
  sources: Source[],
  read: (source: Source) => Row,
  lineOf?: (index: number) => number,
): PreviewEntry[] {
  const columns = new Map<string, Column>()
  const isSampled = sources.reduce((sum, source) => sum + source.length, 0) > MAX_SUMMED_LENGTH
  let irregularCount = 0
  let seenCount = 0
  let length = 0
  for (const source of sources) {
    length += source.length
    if (isSampled && length > SAMPLE_LENGTH) break
    const index = seenCount++
    const cells = [...read(source)]
    if (cells.length === 0) irregularCount++
    for (const [name, value] of cells) {
      if (!columns.has(name) && columns.size < MAX_COLUMNS) columns.set(name, new Column())
      columns.get(name)?.addFrom(index, value.trim() || '""')
    }
  }
  const rowCount = seenCount - irregularCount
  const scope = seenCount < sources.length ? ` (first ${seenCount} only)` : ''
  // A column with one value tells least, since any row shows it.
  const rank = ({ size }: Tally): number => (size === 1 ? Number.MAX_SAFE_INTEGER : size)
  const saysNothing = (values: Tally): boolean =>
    Object.values(STAND_INS).some((value) => values.get(value) === rowCount)
  const remarks = [...columns]
    .filter(([, values]) => !saysNothing(values))
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .flatMap(([name, values], position) => {
      if (values.size === 1 && position >= FEW_VALUES) return []
      const summary = summaryOf(values, rowCount)
      if (!summary) return []
      const label = cut(name, 40)
      const oneOffs = lineOf
        ? values.oneOffs.map(([value, row]) => ({ at: lineOf(row), text: `${label}: ${cut(value, 100)}` }))
        : []
      return [{ text: `${label}${scope}: ${summary}` }, ...oneOffs]
    })
  return irregularCount > 0 ? [{ text: `Not counted below: irregular rows ×${irregularCount}` }, ...remarks] : remarks
}

function summaryOf(values: Tally, rowCount: number): string | undefined {
  const present = [...values.values()].reduce((sum, count) => sum + count, 0)
  const missing = present < rowCount ? `; absent ×${rowCount - present}` : ''
  const repeats = values.size <= present / 2
  if (values.size <= FEW_VALUES && (repeats || missing)) return values.print(FEW_VALUES) + missing

  const unranged = ['null', 'NULL', '""', ...Object.values(STAND_INS)].filter((value) => values.has(value))
  const gaps = unranged.map((value) => `; ${value} ×${values.get(value)}`).join('') + missing
  const range = rangeOf([...values.keys()].filter((value) => !unranged.includes(value)))
  if (range) return range + gaps
  if (repeats) return values.print(SHOWN_OF_MANY) + missing
  return gaps ? `${values.size} values${gaps}` : undefined
}

function rangeOf(values: string[]): string | undefined {
  const between = (isLess: (a: string, b: string) => boolean): string => {
    const least = values.reduce((a, b) => (isLess(b, a) ? b : a))
    const greatest = values.reduce((a, b) => (isLess(a, b) ? b : a))
    return `${cut(least, 25)} to ${cut(greatest, 25)}`
  }
  if (values.length < 2 || hasUnclearDots(values)) return undefined
  if (values.every((value) => NUMBER.test(value))) return between((a, b) => Number(a) < Number(b))
  return values.every((value) => DATE.test(value)) ? between((a, b) => a < b) : undefined
}

function hasUnclearDots(values: string[]): boolean {
  const dotted = values.filter((value) => value.includes('.'))
  const mayGroupThousands = dotted.length < values.length && dotted.every((value) => MAYBE_THOUSANDS.test(value))
  // Beside `3.9`, `3.10` is a version.
  const areVersions = dotted.some((value) => /\.\d+0$/.test(value)) && dotted.some((value) => /\.\d$/.test(value))
  return dotted.length > 0 && (mayGroupThousands || areVersions)
}
