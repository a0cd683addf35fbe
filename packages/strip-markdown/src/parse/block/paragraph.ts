import type { StateBlock } from 'markdown-it'
import { indentOf, textOf } from './lines.js'

const MAX_FORMULA_LINES = 60
/** How a formula of several lines opens and closes. */
const DISPLAY_FORMULAS = [
  ['$$', '$$'],
  ['\\[', '\\]'],
  ['\\begin{', '\\end{'],
] as const

/** Unlike CommonMark's, this paragraph keeps the indentation of its lines, and no line of a formula ends it. */
export function paragraph(state: StateBlock, first: number, limit: number): boolean {
  const { parentType } = state
  state.parentType = 'paragraph'
  let end = lastLineOfFormula(state, first, limit) + 1
  while (end < limit && !endsParagraph(state, end, limit)) end = lastLineOfFormula(state, end, limit) + 1
  state.parentType = parentType
  pushParagraph(state, first, end)
  return true
}

export function pushParagraph(state: StateBlock, first: number, end: number): void {
  // Each list around the paragraph is two levels, and is written with two spaces.
  const listIndentation = ' '.repeat(Math.min(state.level, state.blkIndent))
  const lines = [textOf(state, first)]
  for (let line = first + 1; line < end; line++) {
    const text = state.getLines(line, line + 1, state.blkIndent, false)
    lines.push(indentOf(state, line) < 0 ? text : listIndentation + text)
  }
  state.push('paragraph_open', 'p', 1)
  const inline = state.push('inline', '', 0)
  inline.content = lines.map((line) => line.trimEnd()).join('\n')
  // Converters leave single spaces before a line by accident.
  if (indentOf(state, first) > 1) inline.markup = ' '.repeat(indentOf(state, first))
  state.push('paragraph_close', 'p', -1)
  state.line = end
}

function endsParagraph(state: StateBlock, line: number, limit: number): boolean {
  if (state.isEmpty(line)) return true
  if (indentOf(state, line) > 3) return false
  return state.md.block.ruler.getRules('paragraph').some((rule) => rule(state, line, limit, true))
}

/** `first` itself, if it leaves no formula open. */
function lastLineOfFormula(state: StateBlock, first: number, limit: number): number {
  const text = textOf(state, first).trimEnd()
  const formula = DISPLAY_FORMULAS.find(([open, close]) => leavesOpen(text, open, close))
  if (!formula) return first
  const [open, close] = formula
  for (let line = first + 1; line < Math.min(limit, first + MAX_FORMULA_LINES); line++) {
    if (state.isEmpty(line) && text !== open) break
    if (textOf(state, line).includes(close)) return line
  }
  return first
}

function leavesOpen(text: string, open: string, close: string): boolean {
  if (!text.includes(open)) return false
  return open === close ? text.split(open).length % 2 === 0 : text.lastIndexOf(open) > text.lastIndexOf(close)
}
