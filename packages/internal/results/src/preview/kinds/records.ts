import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { type Row, sumUpColumns } from '../columns.js'
import { type Kind, type PreviewEntry, quote, startOf } from '../sketch.js'

const FIELD = /^(?:(commit) (?=[0-9a-f]{7})|([A-Za-z][\w -]{0,24}): +)(.*)/
const MIN_RECORDS = 5
const SEARCHED_LINES = 1000
/** The first record starts within this many lines, and a record's fields within this many of its start. */
const HEAD_LINES = 8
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
  const starts: number[] = []
  lines.forEach((line, at) => {
    if (line.startsWith(opener) && fieldIn(line)?.key === opener) starts.push(at)
  })
  if (starts.length < MIN_RECORDS) return undefined

  const headOf = (index: number): string[] => {
    const start = starts[index] ?? 0
    return lines.slice(start, Math.min(start + HEAD_LINES, starts[index + 1] ?? lines.length))
  }
  const first = headOf(0).flatMap((line, offset) => (line.trim() ? [quote(lines, (starts[0] ?? 0) + offset, 100)] : []))
  const keys = new Set(fieldsOf(headOf(0)).map(([key]) => key))
  const sources = starts.map((start, index) => ({ index, length: (lines[start]?.length ?? 0) + 100 }))
  const read = ({ index }: { index: number }): Row => fieldsOf(headOf(index)).filter(([key]) => keys.has(key))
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
