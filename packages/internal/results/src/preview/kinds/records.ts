import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { type Row, sumUpColumns } from '../columns.js'
import { indexesWhere, type Kind, type PreviewEntry, quote, startOf } from '../sketch.js'

const FIELD = /^(?:(commit) (?=[0-9a-f]{7})|([A-Za-z][\w -]{0,24}): +)(.*)/
const MIN_RECORDS = 5
const SEARCHED_LINES = 1000
/** The first record starts within this many lines. After as many of a record, an empty line ends its fields. */
const HEAD_LINES = 8
const MAX_HEAD_LINES = 500
const SHOWN_RECORDS = 12
const SUBJECT_KEY = /^(?:message|subject|title|name|summary)$/i
const INDENTED = /^ {2,}\S/

interface Field {
  key: string
  value: string
}

/** A git log, search results, or any other run of records made of `Key: value` lines. */
export const records: Kind = (lines) => {
  const opener = openerOf(lines)
  if (!opener) return undefined
  const openers = indexesWhere(lines, (line) => line.startsWith(opener) && fieldIn(line)?.key === opener)
  if (openers.length < MIN_RECORDS) return undefined
  // A line without a key, such as a hash or a title, may open each record.
  const hasLeadLine = openers.slice(0, MIN_RECORDS).every((at) => lines[at - 1]?.trim() && !lines[at - 2]?.trim())
  const starts = hasLeadLine ? openers.map((at) => at - 1) : openers

  const headOf = (index: number): string[] => {
    const start = starts[index] ?? 0
    const record = lines.slice(start, Math.min(start + MAX_HEAD_LINES, starts[index + 1] ?? lines.length))
    const end = record.findIndex((line, offset) => offset >= HEAD_LINES && !line.trim())
    return end === -1 ? record : record.slice(0, end)
  }
  const first = headOf(0).flatMap((line, offset) => (line.trim() ? [quote(lines, (starts[0] ?? 0) + offset, 100)] : []))
  const keys = new Set(fieldsOf(headOf(0).slice(0, HEAD_LINES)).map(([key]) => key))
  const sources = starts.map((start, index) => ({ index, length: (lines[start]?.length ?? 0) + 100 }))
  // Of a key that recurs in a record, the first counts.
  const read = ({ index }: { index: number }): Row => {
    const fields = fieldsOf(headOf(index))
    return [...keys].flatMap((key) => fields.filter(([own]) => own === key).slice(0, 1))
  }
  const columns = sumUpColumns(sources, read, (index) => starts[index] ?? 0)
  const afterFirst = [...starts.keys()].slice(1, SHOWN_RECORDS)
  const shown = [starts.length - 1, ...afterFirst]
  const subjects = shown.map((index): PreviewEntry => ({ at: starts[index], text: cut(subjectOf(headOf(index)), 70) }))
  const noun = opener.toLowerCase() === 'commit' ? 'commits' : 'records'
  return { title: `${starts.length} ${noun}`, entries: [...first.slice(0, 5), ...columns, ...subjects] }
}

function fieldIn(line: string | undefined): Field | undefined {
  const [, commit, key = commit, value = ''] = FIELD.exec(startOf(line)) ?? []
  return key === undefined ? undefined : { key, value }
}

const fieldsOf = (head: string[]): [string, string][] =>
  head.flatMap((line): [string, string][] => {
    const field = fieldIn(line)
    return field ? [[field.key, nameOnly(field.value)]] : []
  })

/** A person's name, without the address and the wrapping that git or GitPython adds. */
const nameOnly = (value: string): string => /^(?:<git\.Actor ")?([^<>]+) <[^<>]*@/.exec(value)?.[1] ?? value

/** The key that starts each record: near the top, followed by another field, and not the only key that recurs. */
function openerOf(lines: string[]): string | undefined {
  const fields = lines.slice(0, SEARCHED_LINES).map(fieldIn)
  const opener = fields
    .slice(0, HEAD_LINES)
    .find((field, at) => field && fields[at + 1] && fields[at + 1]?.key !== field.key)?.key
  const keys = new Tally()
  for (const field of fields) if (field) keys.add(field.key)
  if (opener?.toLowerCase() === 'commit') return opener
  const count = keys.get(opener ?? '') ?? 0
  // In a log, `INFO:` and `ERROR:` recur too, but not equally often.
  const companions = [...keys.values()].filter((other) => Math.abs(other - count) <= 1)
  return count > 1 && companions.length > 1 ? opener : undefined
}

function subjectOf(head: string[]): string {
  const named = fieldsOf(head).find(([key]) => SUBJECT_KEY.test(key))?.[1]
  return named ?? startOf(head.find((line) => INDENTED.test(line)) ?? head[0]).trim()
}
