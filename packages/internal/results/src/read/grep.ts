import type { ToolResult } from '@sluice-mcp/wire'
import { budgetFor, fits, fittingLength, isUnlimited, roomBeside, type Size, shareOf } from '../budget.js'
import { readCall } from '../ids.js'
import { cut } from '../page.js'
import { textBlock } from '../parts.js'
import type { ReadRequest, ReadSettings } from '../settings.js'
import type { View } from '../view.js'
import { plural, refuse, USUAL_ANSWER } from './answer.js'
import { excerptOf } from './excerpt.js'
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

type GrepRequest = ReadRequest & { grep: string }

/** The lines of `searched` that match, and how many do in all. */
export async function grep(
  view: View,
  searched: string[],
  request: GrepRequest,
  settings: ReadSettings,
): Promise<ToolResult> {
  const { id, grep: pattern, offset = 0, limit } = request
  if (pattern.length > MAX_PATTERN_LENGTH) return refuse(`grep takes at most ${MAX_PATTERN_LENGTH} characters.`)
  const { page, previews } = budgetFor(settings)
  const starts = lineStarts(view.lines)
  const found = await findMatches({
    lines: searched,
    pattern: compile(pattern),
    from: starts.findLastIndex((start) => start <= offset),
    maxLines: Math.min(limit ?? Number.POSITIVE_INFINITY, isUnlimited(page) ? view.lines.length : MAX_SHOWN_LINES) + 1,
  })
  if (!found) return refuse('The search was stopped: the pattern is too slow. Use a simpler one.')

  const context = request.context ?? (previews ? 0 : PAGING_CONTEXT)
  const room = roomBeside(closingLine(found, 0, readCall(id, { ...request, offset: starts.at(-1) })), page)
  const offsets = !previews && view.isVerbatim ? starts : undefined
  const entries = entriesFor(view.lines, found, { context, room, offsets })
  const shown = chooseEntries(entries.slice(0, limit), room, { limit, context, offset })
  const next = limit === 0 ? undefined : found.lines[shown.length]
  const more = next && readCall(id, { ...request, offset: starts[next.index] })
  const closing = textBlock(closingLine(found, shown.length, more))
  return { content: shown.length > 0 ? [textBlock(shown.join('').trimEnd()), closing] : [closing] }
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

function lineStarts(lines: string[]): number[] {
  let next = 0
  return lines.map((line) => {
    const start = next
    next += line.length + 1
    return start
  })
}

interface Format {
  context: number
  room: Size
  /** Where each line starts, if the answer gives offsets. */
  offsets: number[] | undefined
}

/** Each matching line with its context, as `grep -n` prints them, until a page is surely full. */
function entriesFor(lines: string[], found: Matches, { context, room, offsets }: Format): string[] {
  const reach = isUnlimited(room) || found.lineCount <= FEW ? REACH.few : REACH.usual
  const maxLength = isUnlimited(room) ? room.characters : Math.min(room.tokens, 10 * reach)
  const entries: string[] = []
  let length = 0
  let shownTo = -1
  for (const [position, { index, spans }] of found.lines.entries()) {
    if (length > room.characters) break
    const first = Math.max(0, shownTo, index - context)
    const end = Math.min(index + context + 1, found.lines[position + 1]?.index ?? lines.length)
    const line = lines[index] ?? ''
    const excerpt = cut(excerptOf(line, spans, reach, maxLength), maxLength)
    let entry = ''
    if (offsets && excerpt !== line)
      entry = `[offset ${(offsets[index] ?? 0) + Math.max(0, (spans[0]?.start ?? 0) - reach)}]\n`
    else if (offsets && first > shownTo) entry = `[offset ${offsets[first]}]\n`
    else if (context > 0 && position > 0 && first > shownTo) entry = '--\n'
    for (let at = first; at < end; at++) {
      entry += at === index ? `${at + 1}:${excerpt}\n` : `${at + 1}-${cut(lines[at] ?? '', 2 * reach)}\n`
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
  const total = `${plural(lineCount, 'line')} ${lineCount === 1 ? 'matches' : 'match'}${times}`
  return more ? `[${total}; ${shown} shown, or set limit. More matches: ${more}]` : `[${total}]`
}
