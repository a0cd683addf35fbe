export type Span = readonly [start: number, end: number]

export interface JsonScan {
  /** Number literals that `JSON.parse` followed by `JSON.stringify` would spell differently. */
  inexact: Span[]
  /** The objects and arrays directly inside the outermost value. */
  children: Span[]
}

const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y
const LONG_NUMBER = /[:,[]\s*(?:-0|-?\d{16}|-?\d+[.eE])/
const [QUOTE, BACKSLASH, MINUS, ZERO, NINE] = [34, 92, 45, 48, 57]
const [OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE] = [91, 93, 123, 125]

/** False only for an object or array that surely holds no inexact number. For a short text it is far quicker than a scan. */
export const mayBeInexact = (text: string): boolean => LONG_NUMBER.test(text)

const changesSpelling = (literal: string): boolean => String(Number(literal)) !== literal

/** One pass over valid JSON. Strings are jumped over, so a large text result costs next to nothing. */
export function scanJson(text: string, isInexact = changesSpelling): JsonScan {
  const scan: JsonScan = { inexact: [], children: [] }
  let depth = 0
  let childStart = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === QUOTE) {
      at = closingQuote(text, at)
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (++depth === 2) childStart = at
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (depth-- === 2) scan.children.push([childStart, at + 1])
    } else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      NUMBER.lastIndex = at
      const literal = text.slice(at, NUMBER.test(text) ? NUMBER.lastIndex : at + 1)
      if (isInexact(literal)) scan.inexact.push([at, at + literal.length])
      at += literal.length - 1
    }
  }
  return scan
}

/** The position of the quote that ends the string opened at `opening`. */
export function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let escapes = 0
    while (text.charCodeAt(at - escapes - 1) === BACKSLASH) escapes++
    if (escapes % 2 === 0) return at
  }
  return text.length
}
