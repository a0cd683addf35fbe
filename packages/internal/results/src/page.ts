import type { ContentBlock } from '@sluice-mcp/wire'
import { costOf, fittingLength } from './budget.js'
import { readCall } from './ids.js'
import { textBlock } from './parts.js'
import type { Slice } from './store/result-store.js'

/** Set aside for the closing line, besides its notes. */
const CLOSING_TOKENS = 70
/** Paging moves on even under a budget that the closing line uses up. */
const MIN_PAGE_TOKENS = 30
/** The best first. */
const BOUNDARIES = ['\n\n', '\n', '},', '],', '. ', '。', ',', ' ']
/** A boundary is worth this much of a page at most. */
const MAX_WASTE = 0.15

type Page = [text: ContentBlock, closingLine: ContentBlock]

export const roomForText = (maxTokens: number, notes = ''): number =>
  maxTokens === 0 ? Number.POSITIVE_INFINITY : Math.max(MIN_PAGE_TOKENS, maxTokens - CLOSING_TOKENS - costOf(notes))

export const firstPage = (id: string, text: string, maxTokens: number, notes: string[]): Page =>
  pageAt(id, 0, { text, total: text.length }, maxTokens, notes)

/** `slice` starts at `offset`, and is longer than a page unless it reaches the end. */
export function pageAt(id: string, offset: number, slice: Slice, maxTokens: number, notes: string[] = []): Page {
  const tail = notes.map((note) => `. ${note}`).join('')
  const text = maxTokens === 0 ? slice.text : slice.text.slice(0, pageEnd(slice.text, roomForText(maxTokens, tail)))
  const end = offset + text.length
  const next =
    end < slice.total
      ? `Next page: ${readCall(id, { offset: end })}, or search with grep`
      : `The end of ${readCall(id)}`
  return [textBlock(text), textBlock(`[Characters ${offset}-${end} of ${slice.total}. ${next}${tail}]`)]
}

function pageEnd(text: string, maxTokens: number): number {
  const limit = fittingLength(text, maxTokens)
  if (limit === text.length) return limit
  const earliest = Math.ceil(limit * (1 - MAX_WASTE))
  const ending = text.slice(earliest, limit)
  const boundary = BOUNDARIES.find((candidate) => ending.includes(candidate))
  return boundary ? earliest + ending.lastIndexOf(boundary) + boundary.length : characterStart(text, limit)
}

/** Steps back from the middle of a surrogate pair: half a character is not valid text for a model's API. */
export const characterStart = (text: string, at: number): number =>
  (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at
