import type { MarkdownIt, StateBlock, Token } from 'markdown-it'
import { mayBeAddress } from '../address.js'
import { type BlockRule, builtInBlockRule } from '../built-in-rules.js'
import type { Lookahead } from '../lookahead.js'
import { looksLikeHeading, underlinedHeading } from './headings.js'
import { htmlBlock } from './html-block.js'
import { indentOf, textOf } from './lines.js'
import { paragraph, pushParagraph } from './paragraph.js'

/** Below the parser's own limit of 100, past which it drops text. A level of a list counts twice. */
const MAX_LEVEL = 90
const SIGNS = /^[-+*](?: +[-+*]){0,100}$/
/** A rating, or a masked password. */
const STARS = /^\*{4,}$/
const ROW_OF_MINUS_SIGNS = /^\|? ?- (?:\| - ){0,100}\|(?: -)? *$/
const DEFINITION = /^\[(?!\^)[^\]]+\]:[ \t]*<?([^\s>]+)/
const TILDE_FENCE = /^~{3,} ?[\w+#-]*\s*$/
const LATER_TILDE_FENCE = /^[ \t]*~~~/gm

type Condition = (state: StateBlock, line: number) => boolean

const isRowOfSigns: Condition = (state, line) => {
  const text = textOf(state, line)
  return STARS.test(text) || (text !== '* * *' && SIGNS.test(text))
}
const isNoRowOfSigns: Condition = (state, line) => !isRowOfSigns(state, line)

const hasTableRule: Condition = (state, line) => !ROW_OF_MINUS_SIGNS.test(textOf(state, line + 1))

/** Footnotes and `[Note]: important` have the form of a link's definition. */
const definesLink: Condition = (state, line) => mayBeAddress(DEFINITION.exec(textOf(state, line))?.[1] ?? '')

/** Tildes also decorate and underline. */
const opensCode: Condition = (state, line) => {
  const text = textOf(state, line)
  if (text[0] !== '~') return true
  return TILDE_FENCE.test(text) && (state.env.ahead as Lookahead).has(LATER_TILDE_FENCE, state.eMarks[line] ?? 0)
}

function onlyIf(condition: Condition, rule: BlockRule): BlockRule {
  return (state, line, limit, silent) => condition(state, line) && rule(state, line, limit, silent)
}

export function addBlockRules({ block: { ruler } }: MarkdownIt): void {
  const interrupts = { alt: ['paragraph', 'reference', 'blockquote', 'list'] }
  // A `>` stays, whether it quotes, compares or prompts.
  ruler.disable('blockquote')
  ruler.before('table', 'too_deep', tooDeep)
  ruler.at('table', onlyIf(hasTableRule, builtInBlockRule('table')), { alt: ['paragraph', 'reference'] })
  ruler.at('code', indentedLines)
  ruler.at('fence', onlyIf(opensCode, builtInBlockRule('fence')), interrupts)
  ruler.at('hr', onlyIf(isNoRowOfSigns, builtInBlockRule('hr')), interrupts)
  ruler.at('list', onlyIf(isNoRowOfSigns, list), { alt: ['paragraph', 'reference', 'blockquote'] })
  ruler.at('reference', onlyIf(definesLink, definition))
  ruler.at('html_block', htmlBlock)
  ruler.at('heading', onlyIf(looksLikeHeading, builtInBlockRule('heading')), interrupts)
  ruler.at('lheading', underlinedHeading)
  ruler.at('paragraph', paragraph)
}

function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < MAX_LEVEL) return false
  pushParagraph(state, line, line + 1)
  return true
}

const code = builtInBlockRule('code')

/** Indented lines may be the body of the line above, so they keep all their indentation. */
function indentedLines(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  if (!code(state, first, limit, silent)) return false
  const block = state.tokens.at(-1) as Token
  block.content = state.getLines(first, state.line, state.blkIndent, false)
  return true
}

const reference = builtInBlockRule('reference')

/** Its token gets the lines as they were written. */
function definition(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  if (!reference(state, first, limit, silent)) return false
  const token = state.tokens.at(-1) as Token
  if (!silent) token.content = state.getLines(first, state.line, state.blkIndent, false).trim()
  return true
}

const builtInList = builtInBlockRule('list')

/** `+ 3` under `5` may be a sum, so no blank line is put between them. */
function list(state: StateBlock, first: number, limit: number, silent: boolean): boolean {
  const followsText = !silent && state.level === 0 && first > 0 && !state.isEmpty(first - 1)
  if (followsText && indentOf(state, first) < 4 && builtInList(state, first, limit, true)) {
    state.push('no_blank_line', '', 0)
  }
  return builtInList(state, first, limit, silent)
}
