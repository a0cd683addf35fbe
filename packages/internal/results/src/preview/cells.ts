// Splits the lines of a table in text into cells.

const MAX_ROW_LENGTH = 10_000
const PAIRED_QUOTES = /^[^"]*(?:"[^"]*"[^"]*)*$/

export interface TableFormat {
  name: string
  separator: string
  cellsOf(line: string): string[]
  hasQuotedCell(line: string): boolean
  /** The cell holds a line break, and goes on in the next line. */
  endsInsideQuotes(line: string): boolean
}

/** The formats that a text with this start may have, the likeliest first. */
export function formatsFor(leadLines: string[]): TableFormat[] {
  const hasBorders = /^\s*\|/.test(leadLines.find((line) => line.includes('|')) ?? '')
  return [
    delimited('tab-separated', '\t'),
    pipeSeparated(hasBorders),
    delimited('CSV', ','),
    delimited('semicolon-separated', ';'),
  ]
}

/** Without borders, as psql and sqlite3 print it, a pipe at the end of a line stands before an empty cell. */
function pipeSeparated(hasBorders: boolean): TableFormat {
  return {
    name: 'pipe-separated',
    separator: '|',
    cellsOf(line) {
      const seen = line.slice(0, MAX_ROW_LENGTH).trim()
      return (hasBorders ? seen.replace(/^\||\|$/g, '') : seen).split(/(?<!\\)\|/)
    },
    hasQuotedCell: () => false,
    endsInsideQuotes: () => false,
  }
}

/** Only a quote at the start of a cell opens it. Any other is text, as in `27" monitor`. */
function delimited(name: string, separator: string): TableFormat {
  const cell = new RegExp(`${separator}(?: *"([^"]*(?:""[^"]*)*)("?))?([^${separator}]*)`, 'g')
  const openingQuote = new RegExp(`(?:^|${separator}) *"`)
  const matchesIn = (line: string): RegExpExecArray[] => [...`${separator}${line}`.matchAll(cell)]
  return {
    name,
    separator,
    cellsOf: (line) =>
      matchesIn(line.slice(0, MAX_ROW_LENGTH)).map(([, quoted = '', , rest]) => quoted.replaceAll('""', '"') + rest),
    hasQuotedCell: (line) => line.includes('"') && openingQuote.test(line),
    endsInsideQuotes: (line) => !PAIRED_QUOTES.test(line) && matchesIn(line).at(-1)?.[2] === '',
  }
}
