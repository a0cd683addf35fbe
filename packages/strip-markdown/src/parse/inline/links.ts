import type { MarkdownIt, StateInline } from 'markdown-it'
import { isAddress, mayBeAddress } from '../address.js'
import { builtInInlineRule, type InlineRule } from '../built-in-rules.js'
import { endOfMatch } from '../lookahead.js'

type ParseDestination = MarkdownIt['helpers']['parseLinkDestination']

const TITLE_AND_END = /(?: +"(?:[^"\\]|\\.){0,1000}")?\)/y
const ANY_TITLE_AND_END = /\s*(?:"(?:[^"\\]|\\.){0,1000}"\s*|'[^']{0,1000}'\s*)?\)/y
/** Up to the closing parenthesis, with any pairs of parentheses on the way. */
const SPACED_URL = /(?:[^()\n]|\([^()\n]{0,200}\)){1,2000}(?=\))/y
/** Unlike the argument of a call, it has a folder, or is a name such as `Main_Page`. */
const PAGE_NAME = /^(?:\p{Lu}[\p{L}\p{N}_%-]*|[\w%-]{2,}\/[\w%-][\w%/. -]*)$/u
const INLINE_SVG = /data:image\/svg[^()\n]*(?:\([^()\n]*\)[^()\n]*)*(?=\))/y
/** A bracket straight after these is an index or a character class. */
const OPERAND_END = /(?<=[\w\])=$^+|>/}.-])(?<!(?:^|\s)_)/y
/** As in `h[k](/x/)`. A footnote's number is no such index. */
const SHORT_INDEX = /(?<=\w)\[[a-z]{1,2}\]/y
const REGEX_LITERAL = /^\/[^/]+\/[dgimsuy]*$/
const REGEX_MARK = /[\\^$*|[]/
const WORD = /\p{L}{3}|\P{ASCII}/u
const PHRASE = /^\p{Lu}| \p{L}{3}/u
const ONE_WORD = /^[\p{L}\p{N}_%-]*$/u
const SPACES = /\s*/y
const AUTOLINK = /<(?:[a-z]{2,10}:\/\/|mailto:)/iy

/** Converters leave the spaces in a URL and the quotation marks in a title, where CommonMark allows none. */
export function allowingSpaces(parse: ParseDestination): ParseDestination {
  return (src, start, max) => {
    const svgEnd = endOfMatch(INLINE_SVG, src, start)
    if (svgEnd !== -1 && svgEnd <= max) return { ok: true, pos: svgEnd, str: 'data:' }
    const strict = parse(src, start, max)
    if (src[start - 1] !== '(' || (strict.ok && endOfMatch(ANY_TITLE_AND_END, src, strict.pos) !== -1)) return strict
    const end = endOfMatch(SPACED_URL, src, start)
    if (end === -1 || end > max) return strict
    const [url = ''] = src.slice(start, end).trim().split(' "')
    return isAddress(url) || (url.includes('/') && PAGE_NAME.test(url)) ? { ok: true, pos: end, str: url } : strict
  }
}

/** `f[x](y)`, `a[i][j]` and `[a-z](b|c)` have the form of a link. The less a target looks like a URL, the more the rest has to. */
function looksLikeLink(state: StateInline, bracket: number, isImage: boolean): boolean {
  const { src, md } = state
  const labelEnd = md.helpers.parseLinkLabel(state, bracket, !isImage)
  if (labelEnd < 0) return false
  const standsFree = endOfMatch(OPERAND_END, src, state.pos) === -1
  const label = src.slice(bracket + 1, Math.min(labelEnd, bracket + 200))
  const hasWords = isImage || WORD.test(label)
  if (src[labelEnd + 1] !== '(') return standsFree && (hasWords || src[labelEnd + 1] === '[')

  const target = md.helpers.parseLinkDestination(src, endOfMatch(SPACES, src, labelEnd + 2), state.posMax).str
  const isCode = endOfMatch(SHORT_INDEX, src, state.pos) !== -1 || (!standsFree && REGEX_MARK.test(target))
  if (isCode && REGEX_LITERAL.test(target)) return false
  if (isAddress(target)) return true
  if (!standsFree) return false
  const isPhrase = isImage || PHRASE.test(label)
  return mayBeAddress(target) || (hasWords && (PAGE_NAME.test(target) || (isPhrase && ONE_WORD.test(target))))
}

const builtInLink = builtInInlineRule('link')
const builtInImage = builtInInlineRule('image')
const builtInAutolink = builtInInlineRule('autolink')

export const link: InlineRule = (state, silent) =>
  state.src[state.pos] === '[' && looksLikeLink(state, state.pos, false) && builtInLink(state, silent)

export const image: InlineRule = (state, silent) =>
  state.src.startsWith('![', state.pos) && looksLikeLink(state, state.pos + 1, true) && builtInImage(state, silent)

/** CommonMark would also take `<xs:element>` and `<std::string>`. */
export const autolink: InlineRule = (state, silent) =>
  endOfMatch(AUTOLINK, state.src, state.pos) !== -1 && builtInAutolink(state, silent)

/** A `](url)` that ends no link in this block. Its `[` may be in an earlier one. */
export function linkTail(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state
  if (silent || !src.startsWith('](', pos)) return false
  const url = state.md.helpers.parseLinkDestination(src, pos + 2, posMax)
  const end = endOfMatch(TITLE_AND_END, src, url.ok ? url.pos : pos + 2)
  if (end === -1 || end > posMax || !(pos === 0 || isAddress(url.str))) return false
  Object.assign(state.push('link_tail', '', 0), { content: src.slice(pos, end), info: url.str })
  state.pos = end
  return true
}
