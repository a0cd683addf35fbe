// Lays JSON out in lines. A small value takes one line. A large one gives a line to each member, labelled with its
// path, and a long string gives its own lines, unescaped. Literals are copied, so no number changes.

import { membersOf, skipSpace, tryParseJson } from '@sluice-mcp/wire'
import { MAX_LINES, splitLines } from '../lines.js'
import { findJson } from './find.js'
import { pythonRowsOf, pythonToJson } from './python.js'
import { rewriteJson } from './rewrite.js'

/** A value gets lines of its own from this share of the whole, within these lengths. */
const LARGE = { share: 0.05, from: 1000, always: 8000 }
const LONG_STRING = 200
/** A line break in a string, or children as in a tree. */
const HAS_PARTS = /\\n|"children"/
/** Each level is another pass over the text. */
const MAX_DEPTH = 12
const MAX_PATH_LENGTH = 300
/** An escaped backslash is matched so that what follows it is not taken for an escape. */
const ESCAPES = /\\\\|\\\/|(?:\\u[0-9a-fA-F]{4}){1,1000}/g
/** A count of lines follows, which tells the string's last line from the next member. */
export const STRING_LABEL = '(a string, unescaped in the next'

/** Text, or a value that is written when it is needed. An item of an outermost array has no path. */
export type Line = string | { path: string; json: string; isPython?: boolean }

/** An array or a string that has lines of its own. `start` is the index of the first. */
export interface Part {
  path: string
  start: number
  /** In characters of JSON. */
  length: number
}

export interface ArrayPart extends Part {
  items: string[]
  /** The items are still as Python wrote them. `spelledAsJson` translates one. */
  isPython?: boolean
}

export interface Layout {
  lines: Line[]
  arrays: ArrayPart[]
  strings: (Part & { lines: string[] })[]
}

interface Child {
  key: string | undefined
  json: string
}

/** `undefined` for a text that is no JSON. */
export function layOut(text: string): Layout | undefined {
  const largeLength = Math.min(LARGE.always, Math.max(LARGE.from, text.length * LARGE.share))
  const rows = pythonRowsOf(text)
  if (rows?.every((row) => row.length <= largeLength)) return layOutPythonRows(rows, text.length)

  const found = findJson(text)
  if (!found) return undefined
  const layout: Layout = { lines: [], arrays: [], strings: [] }
  const { lines } = layout

  function addText(content: string): string[] {
    const own = content.trim() === '' ? [] : splitLines(content)
    for (const line of own) lines.push(line)
    return own
  }

  /** An item stays on one line as long as it can, so that a count of lines is a count of items. */
  function isRow(json: string): boolean {
    return json.length <= largeLength || (json.length <= LARGE.always && json[0] === '{' && !HAS_PARTS.test(json))
  }

  function addItems(path: string, items: string[], length: number, depth: number): void {
    if (path) lines.push(`${path}: [${items.length} items]`)
    layout.arrays.push({ path, start: lines.length, length, items })
    const isOutermost = !path.includes('[')
    items.forEach((json, index) => {
      if (isOutermost && isRow(json)) lines.push({ path: '', json })
      else addValue(`${path}[${index}]`, json, depth + 1)
    })
  }

  function addValue(path: string, json: string, depth: number): void {
    const content = json[0] === '"' && json.length > LONG_STRING ? tryParseJson(json) : undefined
    if (typeof content === 'string' && (content.includes('\n') || content.length > largeLength)) {
      const start = lines.push('')
      const own = addText(content)
      lines[start - 1] = `${path}: ${STRING_LABEL} ${own.length} ${own.length === 1 ? 'line' : 'lines'})`
      layout.strings.push({ path, start, length: json.length, lines: own })
      return
    }
    const opens = (depth === 0 || json.length > largeLength) && depth < MAX_DEPTH && path.length < MAX_PATH_LENGTH
    const children = opens ? childrenOf(json, MAX_LINES - lines.length) : undefined
    if (!children?.length) lines.push({ path, json })
    else if (json[0] === '[')
      addItems(
        path,
        children.map((child) => child.json),
        json.length,
        depth,
      )
    else for (const child of children) addValue(memberPath(path, child.key ?? ''), child.json, depth + 1)
  }

  addText(found.before)
  if (found.values.length > 1) addItems('', found.values, text.length, 0)
  else addValue('', found.values[0] ?? '', 0)
  addText(found.after)
  return layout
}

const layOutPythonRows = (rows: string[], length: number): Layout => ({
  lines: rows.map((json) => ({ path: '', json, isPython: true })),
  arrays: [{ path: '', start: 0, length, items: rows, isPython: true }],
  strings: [],
})

/** A row that cannot be translated stays as it is. */
export const spelledAsJson = (value: string, isPython = false): string => (isPython && pythonToJson(value)) || value

/** `undefined` unless the members make up the whole value, so that a flaw in it hides nothing. */
function childrenOf(json: string, most: number): Child[] | undefined {
  const children: Child[] = []
  let end = 1
  for (const member of membersOf(json, 0)) {
    if (children.length >= most) return undefined
    if (member.key !== undefined && !(member.key[0] === '"' && hasColon(json, member.start))) return undefined
    children.push({ key: member.key, json: json.slice(member.start, member.end) })
    end = member.end
  }
  return skipSpace(json, end) === json.length - 1 ? children : undefined
}

function hasColon(json: string, valueStart: number): boolean {
  let at = valueStart - 1
  while (json.charCodeAt(at) <= 32) at--
  return json[at] === ':'
}

function memberPath(parent: string, key: string): string {
  if (!/^"[\p{L}_$][\p{L}\p{N}_$]*"$/u.test(key)) return `${parent}[${key.replaceAll('\n', ' ')}]`
  return parent ? `${parent}.${key.slice(1, -1)}` : key.slice(1, -1)
}

export function renderLine(line: Line): string {
  if (typeof line === 'string') return line
  const written = spelledAsJson(line.json, line.isPython)
  const json = withPlainLetters(written.includes('\n') ? onOneLine(written) : written)
  return line.path ? `${line.path}: ${json}` : json
}

const onOneLine = (json: string): string =>
  tryParseJson(json) === undefined ? json.replaceAll('\n', ' ') : rewriteJson(json, { tables: false })

/** Writes `\u00e9` as `é` and `\/` as `/`, so that a search finds them. */
const withPlainLetters = (json: string): string =>
  json.replace(ESCAPES, (escapes) => JSON.stringify(tryParseJson(`"${escapes}"`))?.slice(1, -1) ?? escapes)
