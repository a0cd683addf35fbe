import type { ToolResult } from '@sluice-mcp/wire'
import { maxPageLength, tokensIn } from '../budget.js'
import { readCall } from '../ids.js'
import { roomForText } from '../page.js'
import { textBlock } from '../parts.js'
import type { ReadSettings } from '../settings.js'
import { excerptAround, MAX_CONTEXT_LENGTH } from './excerpt.js'
import { Searcher } from './searcher.js'

const TIMEOUT_MS = 5000
const MAX_PATTERN_LENGTH = 1000
/** The text is searched a window at a time. Windows overlap, for context and for matches that cross an edge. */
const WINDOW = 2 ** 21
const OVERLAP = 2 ** 13

interface Search {
  id: string
  offset: number
  pattern: string
}

/** The lines that match, with context, as far as the budget goes. `undefined` if the result is gone. */
export async function grep(search: Search, settings: ReadSettings): Promise<ToolResult | undefined> {
  const { id, pattern } = search
  if (pattern.length > MAX_PATTERN_LENGTH) {
    return { content: [textBlock(`grep takes at most ${MAX_PATTERN_LENGTH} characters.`)], isError: true }
  }
  const searcher = new Searcher(compile(pattern), TIMEOUT_MS)
  const found = await collect(searcher, search, settings).finally(() => searcher.close())
  if (!found) return undefined
  const { text, ending, at } = found
  const more = readCall(id, { grep: pattern, offset: at })
  const line = {
    done: `${text ? 'No more matches' : 'No matches'}. Read on from an offset with ${readCall(id)}`,
    full: `More matches: ${more}`,
    stopped: `The search was stopped at offset ${at}: the pattern is too slow. Use a simpler one with ${readCall(id)}`,
  }[ending]
  const content = [...(text ? [textBlock(text)] : []), textBlock(`[${line}]`)]
  return ending === 'stopped' && !text ? { content, isError: true } : { content }
}

/** Matches the pattern as a regular expression, if it is one, and also as it is written: `f(x` or `cost ($)`. */
function compile(pattern: string): RegExp {
  const literal = pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const flags = /\\[pP]\{/.test(pattern) ? 'gimu' : 'gim'
  try {
    // A leading `.*` selects the same lines, at a cost that grows with the square of their length.
    const { source } = new RegExp(pattern.replace(/^(?:\(\?i\))?(?:\.\*\??(?=[^|?]))?/, ''), flags)
    return new RegExp(literal === pattern ? source : `${source}|${literal}`, flags)
  } catch {
    return new RegExp(literal, flags)
  }
}

interface Found {
  text: string
  ending: 'done' | 'full' | 'stopped'
  at: number
}

async function collect(
  searcher: Searcher,
  { id, offset, pattern }: Search,
  { store, owner, maxResultTokens }: ReadSettings,
): Promise<Found | undefined> {
  const room = roomForText(maxResultTokens, pattern)
  const reach = Math.min(MAX_CONTEXT_LENGTH, Math.ceil(room / 3))
  let [text, tokens, shownTo, at] = ['', 0, -1, offset]
  for (;;) {
    const base = Math.max(0, at - OVERLAP)
    const windowEnd = at + WINDOW
    const window = await store.slice(owner, id, base, windowEnd + OVERLAP)
    if (!window) return undefined
    searcher.load(window.text)
    while (at < windowEnd) {
      const match = await searcher.next(at - base)
      if (match === 'stopped') return { text, ending: match, at }
      if (!match || base + match.start >= Math.min(windowEnd, window.total)) break
      const { start, end, resume } = excerptAround(window.text, match, reach)
      const heading = base + start > shownTo + 1 || !text ? `${text && '\n'}[offset ${base + start}]\n` : ''
      const addition = heading + window.text.slice(heading ? start : shownTo - base, end)
      tokens += tokensIn(addition)
      const full = tokens > room || text.length + addition.length > maxPageLength(room)
      if (full && text) return { text, ending: 'full', at: base + match.start }
      text += addition
      shownTo = Math.max(shownTo, base + end)
      at = base + resume
    }
    at = Math.max(at, windowEnd)
    if (at >= window.total) return { text, ending: 'done', at }
  }
}
