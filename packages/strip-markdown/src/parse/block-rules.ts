import MarkdownIt, { type MarkdownIt as Parser, type StateBlock, type Token } from 'markdown-it'
import { endOfMatch, HIDDEN_ENDS, type Lookahead } from './lookahead.js'

/** Below the parser's own limit of 100, past which it drops text. A level of a list counts twice. */
const MAX_LEVEL = 90
const FOOTNOTE = /\[\^[^\]\s]{1,100}\]:/y
const INSTRUCTION_END = /\?>/g
const PRE_END = /<\/pre\s*>/gi
const RAW_START = /<!--|<(?:script|style|pre)(?=[\s>])/gi

const htmlOnly = new MarkdownIt().block.ruler
htmlOnly.enableOnly('html_block')
const [htmlBlock] = htmlOnly.getRules('')

export function addBlockRules({ block: { ruler } }: Parser): void {
  ruler.before('table', 'plain_line', plainLine)
  ruler.at('html_block', wholeHtmlBlock, { alt: ['paragraph', 'reference', 'blockquote'] })
}

/** Footnotes are taken for link definitions, and a `<!--` or `<?` that nothing ends would hide the rest of the text. */
function wouldBeHidden({ src, env }: StateBlock, start: number): boolean {
  const end = src.startsWith('<!--', start) ? HIDDEN_ENDS['<!--'] : src.startsWith('<?', start) && INSTRUCTION_END
  if (end) return !(env.ahead as Lookahead).has(end, start)
  FOOTNOTE.lastIndex = start
  return FOOTNOTE.test(src)
}

/** Keeps the lines that the parser would drop. */
function plainLine(state: StateBlock, line: number): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
  const isCode = (state.sCount[line] ?? 0) - state.blkIndent >= 4
  if (state.level < MAX_LEVEL && (isCode || !wouldBeHidden(state, start))) return false
  state.push('paragraph_open', 'p', 1)
  state.push('inline', '', 0).content = state.src.slice(start, state.eMarks[line])
  state.push('paragraph_close', 'p', -1)
  state.line = line + 1
  return true
}

/** A blank line ends a block of HTML even in the middle of code, a script, a style or a comment. Here it goes on to their end. */
function wholeHtmlBlock(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  if (!htmlBlock?.(state, first, limit, silent)) return false
  if (silent) return true
  const end = unmetEnd(state.src.slice(state.bMarks[first], state.bMarks[state.line]))
  if (!end || !(state.env.ahead as Lookahead).has(end, state.bMarks[state.line] ?? 0)) return true
  const block = state.tokens.at(-1) as Token
  for (let met = false; !met && state.line < limit; ) {
    const line = state.getLines(state.line, ++state.line, state.blkIndent, true)
    met = endOfMatch(end, line, 0) !== -1
    block.content += line
  }
  return true
}

/** The end of the raw stretch that `html` stops in, if it does. */
function unmetEnd(html: string): RegExp | undefined {
  RAW_START.lastIndex = 0
  for (let start = RAW_START.exec(html); start; start = RAW_START.exec(html)) {
    const end = HIDDEN_ENDS[start[0].toLowerCase()] ?? PRE_END
    const after = endOfMatch(end, html, start.index + 2)
    if (after === -1) return end
    RAW_START.lastIndex = after
  }
  return undefined
}
