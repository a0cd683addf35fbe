import type { StateInline, Token } from 'markdown-it'
import { builtInInlineRule } from '../built-in-rules.js'
import { endOfMatch } from '../lookahead.js'

/** The escapes that converters write, each in the place where they write it. */
const ESCAPE = new RegExp(
  [
    // Not in `C:\_work`, `.\_build`, `^\*` or `logs\*.txt`.
    /(?<!\b[A-Za-z]:|(?:^|\s)\.\.?|[%^])\\(?:[_`[\]]|\*(?<!\w\\\*(?=\.\w)))/,
    // What would start a block.
    /(?<=^|[\s*_[)])\\[-+=>#~]/,
    /(?<=(?:^|[\s*_[])\d{1,9})\\\.(?!\S)/,
    /\\\\/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'y',
)
/** `C:\\Users` was escaped. `\\server` and `a \\ b` may not have been. */
const DOUBLED_IN_WORD = /(?<=[\w:{}])\\\\\w/y

/** Makes a token of each backslash, with the mark after it. Its `info` says whether that may be an escape. */
export function backslash(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state
  if (src[pos] !== '\\') return false
  const isEscape = pos + 1 < state.posMax && endOfMatch(ESCAPE, src, pos) !== -1
  const takesNext = pos + 1 < state.posMax && /[!-/:-@[-`{-~]/.test(src.charAt(pos + 1))
  state.pos += takesNext ? 2 : 1
  if (silent) return true
  const token = state.push('backslash', '', 0)
  token.content = src.slice(pos, state.pos)
  const isDoubtful = token.content === '\\\\' && endOfMatch(DOUBLED_IN_WORD, src, pos) === -1
  token.info = isEscape ? (isDoubtful ? 'doubtful' : 'escape') : 'literal'
  return true
}

/** One backslash that is no escape shows that the writer escapes none. The others then belong to a path or a pattern too. */
export function dropEscapes(tokens: Token[]): void {
  const backslashes = tokens.filter((token) => token.type === 'backslash')
  if (backslashes.some((token) => token.info === 'literal')) return
  if (backslashes.some((token) => token.content === '\\_') && hasBareUnderscore(tokens)) return
  const doubles = backslashes.some((token) => token.info === 'escape' && token.content === '\\\\')
  if (!doubles && backslashes.some((token) => token.info === 'doubtful')) return
  for (const token of backslashes) token.content = token.content.slice(1)
}

/** Whoever leaves `snake_case` unescaped has not escaped `dir\_build`. */
function hasBareUnderscore(tokens: Token[]): boolean {
  return tokens.some(({ type, content }, index) => {
    if (type !== 'mark' || content !== '_') return false
    const before = tokens[index - 1]?.content.at(-1) ?? ''
    const after = tokens[index + 1]?.content.at(0) ?? ''
    return /^[a-z\d]{2}$/i.test(before + after)
  })
}

/** Whoever leaves one `&` as it is has not escaped another, so `a&amp;b` is then what the page shows. */
export function keepMentionedAmpersands(tokens: Token[]): void {
  if (!tokens.some(({ type, content }) => type === 'text' && content.includes('&'))) return
  for (const token of tokens) if (token.info === 'entity' && token.content === '&') token.content = token.markup
}

const builtInEntity = builtInInlineRule('entity')
const ENTITY_IN_WORD =
  /(?<=[\p{L}\p{N}])&(?![lg]t;)#?\w{1,31};(?=[\p{L}\p{N}])|&nbsp;(?=[\p{L}\p{N}&])|(?<=[\p{L}\p{N};])&nbsp;/uy
const IN_QUERY = /(?<==[^\s&]{0,200})/y

/** Converters decode entities, so one that stands alone is what the page shows: "write &lt; for <". */
export function entity(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state
  if (src[pos] !== '&' || endOfMatch(ENTITY_IN_WORD, src, pos) === -1) return false
  return endOfMatch(IN_QUERY, src, pos) === -1 && builtInEntity(state, silent)
}
