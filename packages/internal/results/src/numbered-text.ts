// A stored text as previews, `lines`, `grep` and `query` number it.
// JSON is laid out with a value or an item on each line. Any other text stays as it is.

import { layOut, renderLine, STRING_LABEL } from './json/layout.js'
import { TABLE_START } from './json/rewrite.js'

export interface NumberedText {
  text: string
  /** Whether a position in it is the same position in the stored text. */
  isVerbatim: boolean
}

/** Trimmed JSON with columns and rows, or with a string unescaped, is not what `json` and `path` give. */
const hasOtherShape = (trimmed: string): boolean => trimmed.includes(TABLE_START) || trimmed.includes(STRING_LABEL)

/** The text whose lines are numbered. */
export const textToNumber = (trimmed: string, original: string): string =>
  trimmed !== original && hasOtherShape(trimmed) ? original : trimmed

/** The numbered text of JSON that is mostly long strings, such as a diff. Their escapes cost tokens and are hard to read. */
export function unescapedText(json: string): string | undefined {
  const { lines = [], strings = [] } = layOut(json) ?? {}
  const stringLength = strings.reduce((sum, { length }) => sum + length, 0)
  // A string of white space has no lines, and would be lost.
  if (stringLength * 2 <= json.length || strings.some((string) => string.lines.length === 0)) return undefined
  return lines.map(renderLine).join('\n')
}

export function numberedText(stored: string): NumberedText {
  const lines = layOut(stored)?.lines.map(renderLine)
  if (!lines) return { text: stored, isVerbatim: true }
  return { text: `${lines.join('\n')}\n`, isVerbatim: false }
}
