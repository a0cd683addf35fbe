import { skipSpace, startsLikeJson, valueEnd } from '@sluice-mcp/wire'

/** A title, a summary or the address of a resource may come first. */
const PREAMBLE = /^\ufeff?(?:(?![ \t]*(?:\{|\[(?!Resource ))).{0,500}\r?\n){0,4}/

/**
 * The JSON that a result ends in, judging by its start and its brackets.
 * Several objects in a row, one to a line or to a block, are taken as an array.
 */
export function jsonIn(text: string): string | undefined {
  const values: string[] = []
  let at = skipSpace(text, PREAMBLE.exec(text)?.[0].length ?? 0)
  while (at < text.length) {
    const end = startsLikeJson(text.slice(at)) ? valueEnd(text, at) : Number.POSITIVE_INFINITY
    if (end > text.length) return undefined
    values.push(text.slice(at, end))
    at = skipSpace(text, end)
  }
  return values.length > 1 ? `[${values.join(',')}]` : values[0]
}
