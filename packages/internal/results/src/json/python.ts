// Servers that are written in Python often print rows with `str()`: `[{'id': 1, 'paid': True}]` or `[(1, None)]`.

/** Translating holds up other calls, so a longer text counts as plain. */
const MAX_LENGTH = 16_000_000
const START = /^(?:\[\s*[({]?\s*'|\[\s*\(|\{\s*')/
/** A string needs no closing quote here, so that no match fails after a long search. */
const TOKEN =
  /(['"])((?:(?!\1)[^\\\n]|\\.)*)\1?|\b[A-Za-z_][\w.]{0,60}(?:\((?:[^()]|\([^()]{0,200}\)){0,200}\))?|,? ?\)|\(|[,:] /g
const ESCAPE = /\\(?:x([0-9a-f]{2})|u([0-9a-f]{4})|U(000[0-9a-f]{5}|0010[0-9a-f]{4})|(.))/g
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const SPELLINGS = new Map(
  Object.entries({ None: 'null', True: 'true', False: 'false', '(': '[', ', ': ',', ': ': ':' }),
)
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

function translate(token: string, quote: string | undefined, content: string): string {
  if (quote) return JSON.stringify(content.replace(ESCAPE, unescaped))
  const spelling = SPELLINGS.get(token)
  if (spelling) return spelling
  if (/^,? ?\)$/.test(token)) return ']'
  // The prefix of bytes joins the string that follows.
  if (token === 'b') return ''
  if (!token.endsWith(')') && token !== 'nan' && token !== 'inf') return token
  return DECIMAL.exec(token)?.[1] ?? JSON.stringify(token)
}

function unescaped(_: string, byte?: string, unit?: string, point?: string, letter = ''): string {
  const hex = byte ?? unit ?? point
  return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPED[letter] ?? letter)
}
