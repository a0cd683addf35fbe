import type { StateBlock } from 'markdown-it'
import { indentOf, textOf } from './lines.js'

const UNDERLINE = /^(?:={3,}|-{3,})[ \t]*$/
/** `# of rows`, a comment, or a root prompt. */
const NUMBER_SIGN_AND_WORDS = /^#(?:$| +\p{Ll}\S* +\S)/u
const CODE = /^[\w.[\]]+(?: ?[-+:]?= ?\S|\()|^(?:def|class|import|from|for|if|return) |[;{]$/

/** Whether the `#` that starts a line is a heading's. */
export function looksLikeHeading(state: StateBlock, line: number): boolean {
  const text = textOf(state, line).trimEnd()
  if (text[0] !== '#') return false
  const firstWord = text.split(/\s/, 1)[0]
  const lastWord = text.slice(text.lastIndexOf(' ') + 1)
  // In "## Press #", CommonMark would drop the key.
  if (/^#+$/.test(lastWord) && lastWord !== firstWord) return false
  return firstWord !== '#' || !(NUMBER_SIGN_AND_WORDS.test(text) || CODE.test(textOf(state, line + 1)))
}

/** One line over three or more `=` or `-`. Fewer are a sign of their own. */
export function underlinedHeading(state: StateBlock, line: number, limit: number): boolean {
  const underline = textOf(state, line + 1)
  const indent = indentOf(state, line + 1)
  if (line + 1 >= limit || indent < 0 || indent > 3 || !UNDERLINE.test(underline)) return false
  const tag = underline[0] === '=' ? 'h1' : 'h2'
  state.push('heading_open', tag, 1)
  state.push('inline', '', 0).content = textOf(state, line).trim()
  state.push('heading_close', tag, -1)
  state.line = line + 2
  return true
}
