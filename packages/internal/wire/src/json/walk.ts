// Walks JSON as text. Nothing is parsed into values, so numbers and key order stay as written and size costs no memory.
import { closingQuote } from './scan.js'

export interface Span {
  start: number
  end: number
}

export interface Member extends Span {
  /** As written, with its quotes. Items of an array have none. */
  key?: string
}

const [QUOTE, OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [34, 91, 93, 123, 125]
/** Takes its first character whatever it is, so that a walk moves on in text that is no JSON. */
const SCALAR = /.[^\s,\]}]*/sy
const JSON_START = /^\s*(?:\{\s*["}]|\[[\s[]*(?:"|\{\s*["}]|(?:-?\d[\d.eE+-]*|true|false|null)?\s*[,\]](?!\()))/

/** Also true of JSON that was cut off, and of JSON Lines. */
export const startsLikeJson = (text: string): boolean => JSON_START.test(text.slice(0, 200))

export function skipSpace(text: string, from: number): number {
  let at = from
  while (text.charCodeAt(at) <= 32) at++
  return at
}

/** Always after `start`. Past the text's end if the value is not closed. */
export function valueEnd(text: string, start: number): number {
  const first = text.charCodeAt(start)
  if (first === QUOTE) return closingQuote(text, start) + 1
  if (first !== OPEN_BRACE && first !== OPEN_BRACKET) {
    SCALAR.lastIndex = start
    return SCALAR.test(text) ? SCALAR.lastIndex : start + 1
  }
  let depth = 0
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) at = closingQuote(text, at)
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++
    else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && --depth === 0) return at + 1
  }
  return Number.POSITIVE_INFINITY
}

/** The members of the object, or the items of the array, that starts at `opening`. Other values have none. */
export function* membersOf(text: string, opening: number): Generator<Member> {
  const keyed = text[opening] === '{'
  if (!keyed && text[opening] !== '[') return
  let at = opening
  do {
    let start = skipSpace(text, at + 1)
    if (text[start] === '}' || text[start] === ']') return
    const key = keyed ? text.slice(start, valueEnd(text, start)) : undefined
    if (key) start = skipSpace(text, skipSpace(text, start + key.length) + 1)
    const end = valueEnd(text, start)
    yield { key, start, end }
    at = skipSpace(text, end)
  } while (text[at] === ',')
}

export function countMembers(text: string, opening: number): number {
  let count = 0
  for (const _ of membersOf(text, opening)) count++
  return count
}

export const nameOf = (key: string): string => (key.includes('\\') ? JSON.parse(key) : key.slice(1, -1))
