import type { Span } from '@sluice-mcp/wire'
import { characterStart, cut } from '../cut.js'

/** The start of a long line says what it is: a row's id, or the time of an event. */
const HEAD_LENGTH = 80

/** A line, or of a long one its start and `reach` characters on each side of its first matches. */
export function excerptOf(line: string, matches: Span[], reach: number, maxLength: number): string {
  if (line.length <= 3 * reach) return line
  let excerpt = ''
  let shownTo = 0
  const around = matches.map(({ start, end }) => ({ start: start - reach, end: Math.min(end, start + reach) + reach }))
  for (const span of [{ start: 0, end: HEAD_LENGTH }, ...around]) {
    const start = characterStart(line, Math.max(shownTo, span.start))
    const end = characterStart(line, Math.min(line.length, span.end))
    if (end <= start) continue
    excerpt += (start > shownTo ? '…' : '') + line.slice(start, end)
    shownTo = end
    if (excerpt.length > maxLength) return cut(excerpt, maxLength)
  }
  return shownTo < line.length ? `${excerpt}…` : excerpt
}
