import { formatsFor, type TableFormat } from '../cells.js'
import { type Row, sumUpColumns } from '../columns.js'
import { firstLines, indexesWhere, type Kind, type PreviewEntry, quote, type Sketch, spread } from '../sketch.js'

/** The header stands within this many lines. */
const MAX_LEAD_LINES = 6
const MIN_ROWS = 10
const SAMPLED_ROWS = 60
const MIN_REGULAR_SHARE = 0.8
const RULE = /^[\s|:+=-]*$/
/** A header names its columns, apart from one of row labels. A line of a log or of code does not. */
const NAME = /^$|^[\p{L}_#*`][^{}=;]{0,60}$/u
const NUMBER = /^-?\d/

/** The first line of a table. */
interface Top {
  at: number
  /** Without a header, the columns are numbered. */
  isHeader: boolean
  names: string[]
}

/** CSV, or a table as Markdown or a database's shell prints it: its columns, what they hold, and a few rows. */
export const table: Kind = (lines) => {
  if (lines.length < MIN_ROWS) return undefined
  for (const format of formatsFor(lines.slice(0, MAX_LEAD_LINES))) {
    const top = topOf(lines, format)
    if (!top) continue
    const end = format.separator === '|' ? endOfPipeTable(lines, top.at) : lines.length
    if (end * 2 < lines.length) return undefined
    const { title, entries } = sketchTable(lines.slice(0, end), top, format)
    const nextTable = lines.findIndex((line, at) => at > end && line.includes('|'))
    if (nextTable === -1) return { title, entries }
    return {
      title: `${title}, up to line ${end}; more follows`,
      entries: [unpadded(lines, nextTable, 200), ...entries],
    }
  }
  return undefined
}

/** Markdown and a database's shell may print several tables, with other lines between them. */
function endOfPipeTable(lines: string[], start: number): number {
  const end = lines.findIndex((line, at) => at > start && !line.includes('|') && !(line.trim() && RULE.test(line)))
  return end === -1 ? lines.length : end
}

/** The first line with as many cells as most others have. */
function topOf(lines: string[], format: TableFormat): Top | undefined {
  const cellsOf = (line = ''): string[] => (RULE.test(line) ? [] : format.cellsOf(line).map((cell) => cell.trim()))
  const sample = spread(lines, SAMPLED_ROWS)
    .map(cellsOf)
    .filter(({ length }) => length > 0)
  const width = sample.map(({ length }) => length).sort((a, b) => a - b)[sample.length >> 1] ?? 0
  const regular = sample.filter(({ length }) => length === width)
  if (width < 2 || regular.length < sample.length * MIN_REGULAR_SHARE) return undefined

  const at = lines.slice(0, MAX_LEAD_LINES).findIndex((line) => cellsOf(line).length === width)
  const names = cellsOf(lines[at])
  if (new Set(names).size !== width || !names.every((name) => NAME.test(name))) return undefined
  // Lines of code end in a semicolon or a comma.
  if (width === 2 && names[1] === '') return undefined
  const isHeader = RULE.test(lines[at + 1] ?? '') || !isLikeRows(names, regular)
  return { at, isHeader, names: isHeader ? names : names.map((_, column) => `column ${column + 1}`) }
}

/** One of its words recurs in its own column, and none stands above a column of numbers. */
function isLikeRows(words: string[], sample: string[][]): boolean {
  const rows = sample.filter((cells) => cells.some((cell, column) => cell !== words[column]))
  const recurs = (word: string, column: number): boolean =>
    word !== '' && rows.filter((cells) => cells[column] === word).length > 1
  const isOverNumbers = (_: string, column: number): boolean => rows.every((cells) => NUMBER.test(cells[column] ?? ''))
  return words.some(recurs) && !words.some(isOverNumbers)
}

function sketchTable(lines: string[], { at, isHeader, names }: Top, format: TableFormat): Sketch {
  const { separator } = format
  const isRow = (line: string): boolean => line.includes(separator) && !(separator === '|' && RULE.test(line))
  const rowLines = indexesWhere(lines, (line, index) => index >= at + Number(isHeader) && isRow(line))
  const rows = rowLines.map((index) => lines[index] as string)
  const [firstAt = at] = rowLines
  const quoted = rows.filter(format.hasQuotedCell)
  // Then lines are not rows, and counts of them would be wrong.
  const hasBreaks = quoted.some(format.endsInsideQuotes)

  function read(row: string): Row {
    const cells = format.cellsOf(row)
    return cells.length === names.length ? names.map((name, column) => [name, cells[column] ?? '']) : []
  }

  const remarks = [format.name, ...(isHeader ? [] : ['no header']), ...(quoted.length > 0 ? ['some cells quoted'] : [])]
  return {
    title: hasBreaks ? `${format.name} with line breaks in quoted cells` : `${rows.length} rows, ${remarks.join(', ')}`,
    entries: [
      unpadded(lines, at, 700),
      unpadded(lines, firstAt, 300),
      ...firstLines(lines.slice(0, at), 2),
      ...(hasBreaks ? [] : sumUpColumns(rows, read, (index) => rowLines[index] ?? 0)),
      unpadded(lines, lines.findLastIndex(isRow), 200),
      unpadded(lines, firstAt + 1, 200),
    ],
  }
}

function unpadded(lines: string[], at: number, maxLength: number): PreviewEntry {
  return { at, text: quote(lines, at, maxLength).text.replace(/ {2,}/g, ' ') }
}
