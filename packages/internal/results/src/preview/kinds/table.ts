import { type Row, sumUpColumns } from '../columns.js'
import { firstLines, type Kind, quote, spread } from '../sketch.js'

const SEPARATORS = { '\t': 'tab-separated', '|': 'pipe-separated', ',': 'CSV', ';': 'semicolon-separated' }
/** The header stands within this many lines. */
const MAX_LEAD_LINES = 6
const MIN_ROWS = 10
const MIN_REGULAR_SHARE = 0.8
const MAX_ROW_LENGTH = 10_000
const RULE = /^[\s|:+=-]*$/
/** A header names its columns. A line of a log or of code does not. */
const NAME = /^[\p{L}_#"*`\ufeff][^{}=;]{0,60}$/u

/** CSV, or a table as Markdown or a database's shell prints it: its columns, what they hold, and a few rows. */
export const table: Kind = (lines) => {
  if (lines.length < MIN_ROWS) return undefined
  const sample = spread(lines, 60).filter((line) => !RULE.test(line))
  for (const [separator, format] of Object.entries(SEPARATORS)) {
    const cellsOf = (line: string): string[] => split(line.slice(0, MAX_ROW_LENGTH), separator)
    const widths = sample.map((line) => cellsOf(line).length).sort((a, b) => a - b)
    const width = widths[widths.length >> 1] ?? 0
    if (width < 2 || widths.filter((other) => other === width).length < widths.length * MIN_REGULAR_SHARE) continue
    const headerAt = lines
      .slice(0, MAX_LEAD_LINES)
      .findIndex((line) => !RULE.test(line) && cellsOf(line).length === width)
    const names = cellsOf(lines[headerAt] ?? '').map((name) => name.trim())
    if (
      headerAt === -1 ||
      new Set(names).size < width ||
      !names.every((name, at) => NAME.test(name) || (at === 0 && !name))
    )
      continue

    const isRow = (line = ''): boolean => line.includes(separator) && !RULE.test(line)
    const rows = lines.slice(headerAt + 1).filter(isRow)
    const firstAt = lines.indexOf(rows[0] ?? '', headerAt + 1)
    const lastAt = lines.findLastIndex(isRow)
    // A quoted cell may hold a line break. Then lines are not rows, and counts of them would be wrong.
    const quoted = separator === '|' ? [] : rows.filter((row) => row.includes('"'))
    const hasBreaks = quoted.some((row) => row.split('"').length % 2 === 0)
    const read = (row: string): Row =>
      cellsOf(row)
        .slice(0, width)
        .map((cell, at) => [names[at] ?? '', cell])
    const row = (at: number, maxLength: number): { at: number; text: string } => ({
      at,
      text: quote(lines, at, maxLength).text.replace(/ {2,}/g, ' '),
    })
    const quoting = quoted.length > 0 ? ', some cells quoted' : ''
    return {
      title: hasBreaks
        ? `a table, ${format}, with line breaks in quoted cells`
        : `a table of ${rows.length} rows, ${format}${quoting}`,
      entries: [
        row(headerAt, 700),
        row(firstAt, 300),
        ...firstLines(lines.slice(0, headerAt), 2),
        ...(hasBreaks ? [] : sumUpColumns(rows, read)),
        row(lastAt, 200),
        row(firstAt + 1, 200),
      ],
    }
  }
  return undefined
}

function split(line: string, separator: string): string[] {
  if (separator === '|')
    return line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/)
  const cells = ['']
  // Every second piece is inside quotes.
  line.split('"').forEach((piece, position) => {
    const [first = '', ...others] = position % 2 === 0 ? piece.split(separator) : [piece]
    cells.push(`${cells.pop()}${first}`, ...others)
  })
  return cells
}
