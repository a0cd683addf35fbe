import type { ToolResult } from '@sluice-mcp/wire'
import { budgetFor, fits, fittingLength, isUnlimited, roomBeside, type Size, shareOf } from '../budget.js'
import { cut } from '../cut.js'
import { readCall } from '../ids.js'
import { lineEnd, splitLines, startAbove, startBelow } from '../lines.js'
import type { NumberedText } from '../numbered-text.js'
import { textBlock } from '../parts.js'
import type { ReadRequest, ReadSettings } from '../settings.js'
import { refuse, USUAL_ANSWER } from './answer.js'
import { excerptOf } from './excerpt.js'
import { type Range, sectionsOf, wholeSection } from './lines.js'
import { findMatches, type Matches } from './searcher.js'

const MAX_PATTERN_LENGTH = 1000
/** More never fit on a page. */
const MAX_SHOWN_LINES = 10_000
/** If not all the matches fit, the count and a few examples are what the next step needs. */
const SAMPLE_SHARE = 0.25
/** Characters on each side of a match in a long line. A few matches get more. */
const REACH = { usual: 150, few: 300 }
const FEW = 3
/** A reader without previews has no line numbers to go by, and gets context and offsets. */
const PAGING_CONTEXT = 2
const SPACE_AFTER_KEY = /(?<=\w":) (?![?*+]|\{\d)/g

type GrepRequest = ReadRequest & { grep: string }

/** The lines that match, and how many do in all. Without `ranges`, all are searched. */
export async function grep(
  numbered: NumberedText,
  ranges: Range[] | undefined,
  request: GrepRequest,
  settings: ReadSettings,
): Promise<ToolResult> {
  const { id, grep: pattern, offset = 0, limit } = request
  if (pattern.length > MAX_PATTERN_LENGTH) return refuse(`grep takes at most ${MAX_PATTERN_LENGTH} characters.`)
  const { page, previews } = budgetFor(settings)
  const found = await findMatches({
    sections: ranges ? sectionsOf(numbered.text, ranges) : [wholeSection(numbered.text)],
    pattern: compile(pattern, numbered),
    offset,
    maxLines:
      Math.min(limit ?? Number.POSITIVE_INFINITY, isUnlimited(page) ? numbered.text.length : MAX_SHOWN_LINES) + 1,
    seesReturns: pattern.includes('\\r'),
  })
  if (!found) return refuse('The search was stopped: the pattern is too slow. Use a simpler one.')

  const context = request.context ?? (previews ? 0 : PAGING_CONTEXT)
  const readOn = (from: number): string =>
    settings.inShell ? `repeat with --offset ${from}` : readCall(id, { ...request, offset: from })
  const room = roomBeside(closingLine(found, 0, readOn(numbered.text.length)), page)
  const entries = entriesFor(numbered.text, found, { context, room, givesOffsets: !previews && numbered.isVerbatim })
  const shown = chooseEntries(entries.slice(0, limit), room, { limit, context, offset })
  const next = limit === 0 ? undefined : found.lines[shown.length]
  const more = next && readOn(next.start)
  const closing = textBlock(closingLine(found, shown.length, more))
  return { content: shown.length > 0 ? [textBlock(shown.join('').trimEnd()), closing] : [closing] }
}

/** Matches the pattern as a regular expression, if it is one, and also as it is written: `f(x` or `cost ($)`. */
function compile(written: string, { isVerbatim }: NumberedText): RegExp {
  // JSON that is laid out may have lost the space after a key.
  const loosened = (source: string): string => (isVerbatim ? source : source.replace(SPACE_AFTER_KEY, ' ?'))
  const pattern = loosened(written)
  const literal = loosened(written.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const flags = /\\[pP]\{/.test(pattern) ? 'giu' : 'gi'
  try {
    // A leading `.*` selects the same lines, at a cost that grows with the square of their length.
    const { source } = new RegExp(pattern.replace(/^(?:\(\?i\))?(?:\.\*\??(?=[^|?]))?/, ''), flags)
    return new RegExp(literal === pattern ? source : `${source}|${literal}`, flags)
  } catch {
    return new RegExp(literal, flags)
  }
}

interface Format {
  context: number
  room: Size
  givesOffsets: boolean
}

/** Each matching line with its context, as `grep -n` prints them, until a page is surely full. */
function entriesFor(text: string, found: Matches, { context, room, givesOffsets }: Format): string[] {
  const reach = isUnlimited(room) || found.lineCount <= FEW ? REACH.few : REACH.usual
  const maxLength = isUnlimited(room) ? room.characters : Math.min(room.tokens, 10 * reach)
  const entries: string[] = []
  let length = 0
  let shownTo = -1
  for (const [position, { index, start, spans }] of found.lines.entries()) {
    if (length > room.characters) break
    const first = Math.max(0, shownTo, index - context)
    const end = Math.min(index + context + 1, found.lines[position + 1]?.index ?? Number.POSITIVE_INFINITY)
    const firstStart = startAbove(text, start, index - first)
    const lines = splitLines(text.slice(firstStart, startBelow(text, start, end - index)))
    const line = text.slice(start, lineEnd(text, start))
    const excerpt = cut(excerptOf(line, spans, reach, maxLength), maxLength)
    let entry = ''
    if (givesOffsets && excerpt !== line) entry = `[offset ${start + Math.max(0, (spans[0]?.start ?? 0) - reach)}]\n`
    else if (givesOffsets && first > shownTo) entry = `[offset ${firstStart}]\n`
    else if (context > 0 && position > 0 && first > shownTo) entry = '--\n'
    for (const [distance, shown] of lines.entries()) {
      const at = first + distance
      entry += at === index ? `${at + 1}:${excerpt}\n` : `${at + 1}-${cut(shown, 2 * reach)}\n`
    }
    entries.push(entry)
    length += entry.length
    shownTo = end
  }
  return entries
}

/** With a `limit` as many as a page holds, and without one a usual answer. */
function chooseEntries(
  entries: string[],
  room: Size,
  asked: Pick<ReadRequest, 'limit' | 'context' | 'offset'>,
): string[] {
  if (isUnlimited(room)) return entries
  if (asked.limit !== undefined || room.tokens < USUAL_ANSWER.tokens) return fitting(entries, room, room)
  const usual = fitting(entries, USUAL_ANSWER, room)
  if (usual.length === entries.length || asked.context || asked.offset) return usual
  return fitting(entries, shareOf(SAMPLE_SHARE, USUAL_ANSWER), room)
}

/** The first entries that fit in `size`. The very first is always given, cut if it overfills `room`. */
function fitting(entries: string[], size: Size, room: Size): string[] {
  const chosen: string[] = []
  let left = size
  for (const entry of entries) {
    if (chosen.length > 0 && !fits(entry, left)) break
    chosen.push(fits(entry, room) ? entry : cut(entry, fittingLength(entry, room)))
    left = roomBeside(entry, left)
  }
  return chosen
}

function closingLine({ lineCount, matchCount }: Matches, shown: number, more: string | undefined): string {
  if (lineCount === 0) return '[No matches: 0 lines match]'
  const times = matchCount > lineCount ? `, ${matchCount} times in all` : ''
  const total = `${lineCount} ${lineCount === 1 ? 'line matches' : 'lines match'}${times}`
  return more ? `[${total}; ${shown} shown, or set limit. More matches: ${more}]` : `[${total}]`
}
