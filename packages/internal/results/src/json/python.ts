// Servers that are written in Python often print rows with `str()`: `[{'id': 1, 'paid': True}]` or `[(1, None)]`.
import { skipSpace } from '@sluice-mcp/wire'

/** Translating holds up other calls, so a longer text counts as plain. */
const MAX_LENGTH = 16_000_000
const START = /^(?:\[\s*[({]?\s*'|\[\s*\(|\{\s*')/
const ROWS_START = /^\[(?:\{'|\()/
/** A string needs no closing quote here, so that no match fails after a long search. */
const TOKEN =
  /(['"])((?:(?!\1)[^\\\n]|\\.)*)\1?|-inf\b|(?<=\{|, )-?\d+(?=: )|\b[A-Za-z_][\w.]{0,60}(?:\((?:[^()]|\([^()]{0,200}\)){0,200}\))?|,? ?\)|\(|[,:] /g
const ESCAPE = /\\(?:x([0-9a-f]{2})|u([0-9a-f]{4})|U(000[0-9a-f]{5}|0010[0-9a-f]{4})|(.))/g
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const SPELLINGS = new Map(
  Object.entries({ None: 'null', True: 'true', False: 'false', '(': '[', ', ': ',', ': ': ':' }),
)
/** A number that JSON does not have, or one that is a key. */
const BECOMES_STRING = /^(?:nan|-?inf|-?\d+)$/
const DECIMAL = /^Decimal\('(-?(?:0|[1-9]\d*)(?:\.\d+)?)'\)$/

export const startsLikePython = (text: string): boolean => START.test(text.slice(0, 200))

/** A tuple becomes an array, and an object such as a date becomes the string that Python printed for it. */
export function pythonToJson(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined
  try {
    const json = text.replace(TOKEN, translate)
    JSON.parse(json)
    return json
  } catch {
    return undefined
  }
}

/** The rows of a text that is one list of dicts or tuples, as Python wrote them. A preview translates only a few. */
export function pythonRowsOf(text: string): string[] | undefined {
  if (text.length > MAX_LENGTH || !ROWS_START.test(text)) return undefined
  const rows: string[] = []
  let end = 0
  do {
    const start = skipSpace(text, end + 1)
    end = rowEnd(text, start)
    rows.push(text.slice(start, end))
  } while (text[end] === ',')
  const isWhole = text.slice(end).trimEnd() === ']'
  return isWhole && pythonToJson(rows[0] ?? '') !== undefined ? rows : undefined
}

/** The text's end if no row starts here, or if it is not closed. */
function rowEnd(text: string, start: number): number {
  let depth = 0
  for (let at = start; at < text.length; at++) {
    const mark = text[at]
    if (mark === '{' || mark === '(') depth++
    else if (depth === 0) break
    else if (mark === "'" || mark === '"') at = stringEnd(text, at)
    else if ((mark === '}' || mark === ')') && --depth === 0) return at + 1
  }
  return text.length
}

/** The position of the closing quote. */
function stringEnd(text: string, opening: number): number {
  const quote = text[opening] as string
  for (let at = text.indexOf(quote, opening + 1); at !== -1; at = text.indexOf(quote, at + 1)) {
    let backslashes = 0
    while (text[at - 1 - backslashes] === '\\') backslashes++
    if (backslashes % 2 === 0) return at
  }
  return text.length
}

function translate(token: string, quote: string | undefined, content: string): string {
  if (quote) return JSON.stringify(content.replace(ESCAPE, unescaped))
  const spelling = SPELLINGS.get(token)
  if (spelling) return spelling
  if (/^,? ?\)$/.test(token)) return ']'
  // The prefix of bytes joins the string that follows.
  if (token === 'b') return ''
  if (!token.endsWith(')') && !BECOMES_STRING.test(token)) return token
  return DECIMAL.exec(token)?.[1] ?? JSON.stringify(token)
}

function unescaped(_: string, byte?: string, unit?: string, point?: string, letter = ''): string {
  const hex = byte ?? unit ?? point
  return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPED[letter] ?? letter)
}
