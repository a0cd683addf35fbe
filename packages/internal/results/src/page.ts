import type { ContentBlock } from '@sluice-mcp/wire'
import { fittingLength, isUnlimited, roomBeside, type Size } from './budget.js'
import { characterStart } from './cut.js'
import { readCall } from './ids.js'
import { textBlock } from './parts.js'
import type { Slice } from './store/result-store.js'

/** The best first. */
const BOUNDARIES = ['\n\n', '\n', '},', '],', '. ', '。', ',', ' ']
/** A boundary is worth this much of a page at most. */
const MAX_WASTE = 0.15

type Page = [text: ContentBlock, closingLine: ContentBlock]

export const firstPage = (id: string, text: string, size: Size, notes: string[] = []): Page =>
  pageAt(id, 0, { text, total: text.length }, size, notes)

/** `slice` starts at `offset`, and is longer than a page unless it reaches the end. */
export function pageAt(id: string, offset: number, slice: Slice, size: Size, notes: string[] = []): Page {
  const closingLine = (end: number, next: string): string =>
    `[${[`Characters ${offset}-${end} of ${slice.total}`, next, ...notes].join('. ')}]`
  const nextPage = (end: number): string => `Next page: ${readCall(id, { offset: end })}, or search with grep`
  const room = roomBeside(closingLine(slice.total, nextPage(slice.total)), size)
  const text = isUnlimited(size) ? slice.text : slice.text.slice(0, pageEnd(slice.text, room))
  const end = offset + text.length
  return [
    textBlock(text),
    textBlock(closingLine(end, end < slice.total ? nextPage(end) : `The end of ${readCall(id)}`)),
  ]
}

function pageEnd(text: string, room: Size): number {
  const limit = fittingLength(text, room)
  if (limit === text.length) return limit
  const earliest = Math.ceil(limit * (1 - MAX_WASTE))
  const ending = text.slice(earliest, limit)
  const boundary = BOUNDARIES.find((candidate) => ending.includes(candidate))
  return boundary ? earliest + ending.lastIndexOf(boundary) + boundary.length : characterStart(text, limit)
}
