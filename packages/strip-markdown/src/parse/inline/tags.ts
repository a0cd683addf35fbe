// Converters leave the `<` of a page's own text unescaped, so `List<String>` and "the <b> tag" parse as HTML.
import type { Token } from 'markdown-it'
import { BLOCKS, PHRASING } from '../elements.js'

const TAG = /^<(\/?)([a-z][a-z\d]*)(?=[\s>/])/i
const EMPTY_ELEMENTS = new Set(['br', 'wbr', 'img', 'source'])
/** A converter writes these with Markdown's own marks, so in the middle of a sentence they are a sample. */
const HAS_MARKDOWN_FORM = new Set(['a', 'b', 'code', 'em', 'i', 'img', 'strong'])

/** One tag that is not plainly markup shows that the text is about tags, and then all of them stay. */
export function keepMentionedTags(tokens: Token[], inCell: boolean): void {
  if (areAllMarkup(tokens, inCell)) return
  for (const token of tokens) if (token.type === 'html_inline') token.type = 'verbatim'
}

/** Markup is an element of HTML that fits in a line or a cell, and that is closed around its content. */
function areAllMarkup(tokens: Token[], inCell: boolean): boolean {
  const open: string[] = []
  for (const [index, { type, content }] of tokens.entries()) {
    if (type !== 'html_inline') continue
    const [, slash, written = ''] = TAG.exec(content) ?? []
    const name = written.toLowerCase()
    if (!PHRASING.has(name) && !(inCell && BLOCKS.has(name))) return false
    if (!slash && !inCell && HAS_MARKDOWN_FORM.has(name) && endsInWord(tokens[index - 1])) return false
    if (slash) {
      if (open.pop() !== name) return false
    } else if (EMPTY_ELEMENTS.has(name)) {
      if (standsAsWord(content, tokens[index - 1], tokens[index + 1])) return false
    } else {
      if (!content.includes('=') && !startsContent(tokens[index + 1])) return false
      open.push(name)
    }
  }
  return open.length === 0
}

const endsInWord = (token?: Token): boolean => token?.type === 'text' && /(?:\S |["“(])$/.test(token.content.slice(-2))

/** "Use <br> here", against "one<br>two". */
function standsAsWord(tag: string, before?: Token, after?: Token): boolean {
  const wordBefore = endsInWord(before)
  const wordAfter = after?.type === 'text' && /^(?: \S|[.,:;"”)])/.test(after.content)
  if (tag.includes('=')) return false
  return wordBefore ? wordAfter || !after : wordAfter && !before
}

/** Not "<b> and </b>", "<b>...</b>" or "<b></b>". */
function startsContent(next?: Token): boolean {
  if (next?.type === 'html_inline') return !next.content.startsWith('</')
  return next?.type !== 'text' || !/^(?: \S|[,…]|\.\.\.|\/$)/.test(next.content)
}
