import type { StateBlock } from 'markdown-it'

export const startOf = (state: StateBlock, line: number): number =>
  (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)

/** A line without its indentation. */
export const textOf = (state: StateBlock, line: number): string =>
  line < state.lineMax ? state.src.slice(startOf(state, line), state.eMarks[line]) : ''

/** How far a line is indented beyond the item that holds it. */
export const indentOf = (state: StateBlock, line: number): number => (state.sCount[line] ?? 0) - state.blkIndent
