import { skipSpace, startsLikeJson, valueEnd } from '@sluice-mcp/wire'
import { MAX_LINES } from '../lines.js'
import { withNonFiniteQuoted } from './non-finite.js'
import { pythonToJson, startsLikePython } from './python.js'

/** How much other text may stand on each side: a title, a summary, a warning or the address of a resource. */
const MAX_SIDE_LENGTH = 2000
const MAX_TITLE_LINES = 4
/** JSON in the middle of a text is the result only if it is this much of it. */
const MIN_SHARE = 0.8
const MAX_ATTEMPTS = 3
const RECORD_LINE = /^\{(?:.*\})?\r?$/m

export interface FoundJson {
  before: string
  /** Objects or arrays: several if they stand in a row, one to a line or to a block. */
  values: string[]
  after: string
}

/** The JSON that a result consists of, judging by its start and its brackets. Python's spelling is translated. */
export function findJson(text: string): FoundJson | undefined {
  let attempts = 0
  for (const { index } of text.slice(0, MAX_SIDE_LENGTH).matchAll(/[[{]/g)) {
    const rest = text.slice(index)
    const read = startsLikeJson(rest) ? valuesAt : startsLikePython(rest) ? pythonAt : undefined
    if (!read) continue
    const found = read(rest)
    if (!found) return undefined
    const before = text.slice(0, index)
    if (isWholeResult({ before, ...found }, text.length)) return { before, ...found }
    if (++attempts === MAX_ATTEMPTS) return undefined
  }
  return undefined
}

/** The same as one value. Several in a row are taken as an array. */
export function jsonIn(text: string): string | undefined {
  const values = findJson(text)?.values ?? []
  const json = values.length > 1 ? `[${values.join(',')}]` : values[0]
  return json && withNonFiniteQuoted(json)
}

function isWholeResult({ before, values, after }: FoundJson, length: number): boolean {
  if (after.length > MAX_SIDE_LENGTH) return false
  // Records beyond a line of other text would be missing from the array.
  if (values.length > 1 && RECORD_LINE.test(`${before}\n${after}`)) return false
  if (before.length + after.length <= length * (1 - MIN_SHARE)) return true
  const titleLines = before.split('\n')
  const startsLine = titleLines.pop()?.trim() === ''
  return startsLine && titleLines.length <= MAX_TITLE_LINES && after.trim() === ''
}

/** `undefined` if the first value is never closed. */
function valuesAt(text: string): Omit<FoundJson, 'before'> | undefined {
  const values: string[] = []
  let at = 0
  while (text[at] === '{' || (text[at] === '[' && startsLikeJson(text.slice(at)))) {
    const end = valueEnd(text, at)
    if (end > text.length || values.length === MAX_LINES) break
    values.push(text.slice(at, end))
    at = skipSpace(text, end)
  }
  return values.length > 0 ? { values, after: text.slice(at) } : undefined
}

function pythonAt(text: string): Omit<FoundJson, 'before'> | undefined {
  const end = text.lastIndexOf(text[0] === '[' ? ']' : '}') + 1
  const json = pythonToJson(text.slice(0, end))
  return json === undefined ? undefined : { values: [json], after: text.slice(end) }
}
