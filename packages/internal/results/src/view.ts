// The view is a stored text as previews, `lines`, `grep` and `query` number it.
// JSON is laid out with a value or an item on each line. Any other text is its own view.
import { layOut, renderLine } from './json/layout.js'
import { splitLines } from './lines.js'

export interface View {
  lines: string[]
  /** Whether a position in the view is the same position in the stored text. */
  isVerbatim: boolean
}

/** Trimmed JSON may have columns and rows, which is not the shape that `json` and `path` give. Then the original counts. */
export const viewedText = (trimmed: string, original: string): string =>
  trimmed !== original && trimmed.includes('{"columns":[') ? original : trimmed

export function viewOf(stored: string): View {
  const lines = layOut(stored)?.lines.map(renderLine)
  if (!lines) return { lines: splitLines(stored), isVerbatim: true }
  return { lines, isVerbatim: false }
}
