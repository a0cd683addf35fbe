import type { Span } from '@sluice-mcp/wire'
import { characterStart } from '../page.js'

const CONTEXT_LINES = 2
/** On each side of a match. Minified JSON is a single line, so lines alone are no limit. */
export const MAX_CONTEXT_LENGTH = 300

/** A match with the lines around it, and where the search goes on: after what is shown of the match's own line. */
export function excerptAround(text: string, match: Span, reach: number): Span & { resume: number } {
  const matchEnd = Math.min(match.end, match.start + reach)
  const earliest = characterStart(text, Math.max(0, match.start - reach))
  const before = text
    .slice(earliest, match.start)
    .split('\n')
    .slice(-1 - CONTEXT_LINES)
  const after = text.slice(matchEnd, characterStart(text, matchEnd + reach)).split('\n', 1 + CONTEXT_LINES)
  const rest = (after[0] ?? '').length
  // Where the line is cut short, a match near the cut has to be found again.
  const resume = matchEnd + (after.length > 1 ? rest + 1 : Math.max(rest >> 1, Number(matchEnd === match.start)))
  return { start: match.start - before.join('\n').length, end: matchEnd + after.join('\n').length, resume }
}
