import type { StateInline } from 'markdown-it'
import { builtInInlineRule } from '../built-in-rules.js'
import { endOfMatch } from '../lookahead.js'

/** No pattern reads past the next opening of its own kind, which keeps the time linear. */
const FORMULAS = [
  /\$\$(?:[^$]|\$(?!\$)){1,5000}\$\$/y,
  // The `$` of a price has a digit after it, or a space before it.
  /\$[^\s$](?:[^$`]{0,1000}[^\s$`])?\$(?!\d)/y,
  /\$ [^$`\n]{1,1000} \$(?!\w)/y,
  /\\\((?:[^\\]|\\[^()]){1,5000}\\\)/y,
  // Converters escape the brackets of `[1]` and `[edit]`, which hold only a number or words.
  /\\\[(?!(?:\d+|([_*]?)[\p{L}\d"'][\p{L}\d ,.:;"'’-]{1,200}\1)\\\])(?:[^\\]|\\[^[\]]){1,5000}\\\]/uy,
  /\\begin\{(?:[^\\]|\\(?!begin\{|end\{)){1,5000}\\end\{/y,
]
const LINK = /\]\((?:https?:|data:|[/#.])/
/** A line that starts with the prompt of Python or of a shell, or that is indented as code in a quotation. */
const PROMPT_LINE = /(?<=^|\n {0,40})(?:>>>|\$|>(?: >){0,9} {4}) [^\n]*/y

/** Formulas and commands, in which no mark is Markdown. */
export function verbatim(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state
  if (!'$\\>'.includes(src.charAt(pos))) return false
  for (const pattern of [PROMPT_LINE, ...FORMULAS]) {
    const end = endOfMatch(pattern, src, pos)
    if (end === -1 || end > state.posMax || LINK.test(src.slice(pos, end))) continue
    if (!silent) state.push('verbatim', '', 0).content = src.slice(pos, end)
    state.pos = end
    return true
  }
  return false
}

const backticks = builtInInlineRule('backticks')
const LETTER = /[a-z\d]/i

/** Backticks stay where they may be apostrophes or quotation marks, as in don`t and `this', or a quoted fence. */
export function codeSpan(state: StateInline, silent: boolean): boolean {
  const { src, pos: start, tokens } = state
  const count = tokens.length
  if (!backticks(state, silent)) return false
  const token = tokens.at(-1)
  if (tokens.length === count || !token) return true
  const source = src.slice(start, state.pos)
  const inWord = LETTER.test(src.charAt(start - 1)) || LETTER.test(src.charAt(state.pos))
  if (inWord || source.includes('\n')) Object.assign(token, { type: 'verbatim', content: source })
  return true
}
