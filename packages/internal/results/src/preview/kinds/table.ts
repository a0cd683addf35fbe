import { type Row, sumUpColumns } from '../columns.js'
import { firstLines, indexesWhere, type Kind, type PreviewEntry, quote, type Sketch, spread } from '../sketch.js'

const SEPARATORS = { '\t': 'tab-separated', '|': 'pipe-separated', ',': 'CSV', ';': 'semicolon-separated' }
/** The header stands within this many lines. */
const MAX_LEAD_LINES = 6
const MIN_ROWS = 10
const SAMPLED_ROWS = 60
const MIN_REGULAR_SHARE = 0.8
const MAX_ROW_LENGTH = 10_000
const RULE = /^[\s|:+=-]*$/
const PAIRED_QUOTES = /^[^"]*(?:"[^"]*"[^"]*)*$/
/** A header names its columns, apart from one of row labels. A line of a log or of code does not. */
const NAME = /^$|^[\p{L}_#*`][^{}=;]{0,60}$/u

interface Header {
  at: number
  separator: string
  names: string[]
}

/** CSV, or a table as Markdown or a database's shell prints it: its columns, what they hold, and a few rows. */
export const table: Kind = (lines) => {
  if (lines.length < MIN_ROWS) return undefined
  for (const [separator, format] of Object.entries(SEPARATORS)) {
    const header = headerOf(lines, separator)
    if (header) return sketchTable(lines, header, format)
  }
  return undefined
}

/** The first line with as many cells as most others have. */
function headerOf(lines: string[], separator: string): Header | undefined {
  const widthOf = (line: string): number => (RULE.test(line) ? 0 : cellsOf(line, separator).length)
  const widths = spread(lines, SAMPLED_ROWS).map(widthOf).filter(Boolean)
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0
  const regularCount = widths.filter((width) => width === usual).length
  if (usual < 2 || regularCount < widths.length * MIN_REGULAR_SHARE) return undefined

  const at = lines.slice(0, MAX_LEAD_LINES).findIndex((line) => widthOf(line) === usual)
  const names = cellsOf(lines[at] ?? '', separator).map((name) => name.trim())
  const areNames = new Set(names).size === usual && names.every((name) => NAME.test(name))
  return areNames ? { at, separator, names } : undefined
}

function sketchTable(lines: string[], { at, separator, names }: Header, format: string): Sketch {
  const hasPipes = separator === '|'
  const isRow = (line: string): boolean => line.includes(separator) && !(hasPipes && RULE.test(line))
  const rowLines = indexesWhere(lines, (line, index) => index > at && isRow(line))
  const rows = rowLines.map((index) => lines[index] as string)
  const [firstAt = at] = rowLines
  const quoted = hasPipes ? [] : rows.filter((row) => row.includes('"'))
  // A quoted cell may hold a line break. Then lines are not rows, and counts of them would be wrong.
  const hasBreaks = quoted.some((row) => !PAIRED_QUOTES.test(row))

  function read(row: string): Row {
    const cells = cellsOf(row, separator)
    return cells.length === names.length ? names.map((name, column) => [name, cells[column] ?? '']) : []
  }

  const quoting = quoted.length > 0 ? ', some cells quoted' : ''
  return {
    title: hasBreaks ? `${format} with line breaks in quoted cells` : `${rows.length} rows, ${format}${quoting}`,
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

function cellsOf(whole: string, separator: string): string[] {
  const line = whole.slice(0, MAX_ROW_LENGTH)
  if (separator === '|') {
    const inner = line.trim().replace(/^\||\|$/g, '')
    return inner.split(/(?<!\\)\|/)
  }
  const cells = ['']
  // Every second piece is inside quotes.
  line.split('"').forEach((piece, position) => {
    const [first = '', ...others] = position % 2 === 0 ? piece.split(separator) : [piece]
    cells.push(`${cells.pop()}${first}`, ...others)
  })
  return cells
}
