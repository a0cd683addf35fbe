import type { StateBlock } from 'markdown-it'
import { BLOCKS, isHtmlElement } from '../elements.js'
import { endOfMatch, type Lookahead } from '../lookahead.js'
import { indentOf, startOf, textOf } from './lines.js'

const FIRST_TAG = /^<(\/?)([a-z][a-z\d]*)(?=[\s>/]|$)/i
/** "<div> is a block", "<p>, <ul> and", "<p>...</p>". */
const MENTION = /^<\/?\w+>(?: +[^\s<]|[,.…])/
const TAG_NAME = /<\/?([a-z][\w:.-]*)(?=[\s>/])/gi
const RAW_START = /<!--|<(?:script|style|pre)(?=[\s>])/gi
/** What ends each stretch of HTML in which a blank line does not end the block. */
const RAW_ENDS: Record<string, RegExp> = {
  '<!--': /-->/g,
  '<script': /<\/script\s*>/gi,
  '<style': /<\/style\s*>/gi,
  '<pre': /<\/pre\s*>/gi,
}
const CLOSING_TAGS = new Map([...BLOCKS].map((name) => [name, new RegExp(`</${name}\\s*>`, 'gi')]))

/** `sampleEnd` is the line up to which the text is known to be no HTML, so that it is not read again. */
type State = StateBlock & { sampleEnd?: number }

/** A block is HTML if it starts with an element that lays out a page, and has no tag that HTML does not know. */
export function htmlBlock(state: State, first: number, limit: number): boolean {
  if (first < (state.sampleEnd ?? 0) || !startsHtml(state, first)) return false
  let end = endOfLines(state, first, limit)
  const html = state.getLines(first, end, state.blkIndent, true)
  if (![...html.matchAll(TAG_NAME)].every(([, name = '']) => isHtmlElement(name.toLowerCase()))) {
    state.sampleEnd = end
    return false
  }
  const rawEnd = unmetEnd(html)
  if (rawEnd && (state.env.ahead as Lookahead).has(rawEnd, state.bMarks[end] ?? 0)) {
    while (end < limit && endOfMatch(rawEnd, textOf(state, end), 0) === -1) end++
    end = Math.min(end + 1, limit)
  }
  state.push('html_block', '', 0).content = state.getLines(first, end, state.blkIndent, true)
  state.line = end
  return true
}

function startsHtml(state: StateBlock, line: number): boolean {
  const text = textOf(state, line)
  const [, slash, name = ''] = FIRST_TAG.exec(text) ?? []
  const closingTag = CLOSING_TAGS.get(name.toLowerCase())
  if (!closingTag || MENTION.test(text)) return false
  return slash === '/' || name === 'hr' || (state.env.ahead as Lookahead).has(closingTag, startOf(state, line))
}

function endOfLines(state: StateBlock, first: number, limit: number): number {
  let end = first + 1
  while (end < limit && !state.isEmpty(end) && indentOf(state, end) >= 0) end++
  return end
}

/** The end of the raw stretch that `html` stops in, if it does. */
function unmetEnd(html: string): RegExp | undefined {
  RAW_START.lastIndex = 0
  for (let start = RAW_START.exec(html); start; start = RAW_START.exec(html)) {
    const end = RAW_ENDS[start[0].toLowerCase()] as RegExp
    const after = endOfMatch(end, html, start.index + 2)
    if (after === -1) return end
    RAW_START.lastIndex = after
  }
  return undefined
}
