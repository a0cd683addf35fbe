import type { MarkdownIt, StateInline } from 'markdown-it'
import { endOfMatch, HIDDEN_ENDS, Lookahead } from './lookahead.js'
import { mentionedTag } from './mentioned-tags.js'

const SPECIAL = Uint8Array.from({ length: 128 }, (_, code) => Number('\\`*_~[]!<&'.includes(String.fromCharCode(code))))
/** What has to come later for a character to open anything. */
const CLOSERS: Record<string, RegExp> = {
  '[': /]/g,
  '!': /]/g,
  '<': />/g,
  '*': /\*(?<=(?:[^\s*]|\\\*)\*)/g,
  _: /_(?<=(?:[^\s_]|\\_)_)_*(?!\w)/g,
}
const HIDDEN_START = /<(?:script|style)(?=[\s>])/iy
const TITLE_AND_END = /(?: +"(?:[^"\\]|\\.){0,1000}")?\)/y
/** Converters leave the spaces in an inline SVG, which makes it no destination. */
const DATA_URL = /data:image\/svg[^()\n]*(?:\([^()\n]*\)[^()\n]*)*(?=\))/y

type State = StateInline & { ahead?: Lookahead }

export function addInlineRules({ inline: { ruler }, helpers }: MarkdownIt): void {
  const { parseLinkDestination } = helpers
  helpers.parseLinkDestination = (src, start, max): ReturnType<typeof parseLinkDestination> => {
    const pos = endOfMatch(DATA_URL, src, start)
    return pos === -1 || pos > max ? parseLinkDestination(src, start, max) : { ok: true, pos, str: 'data:' }
  }
  ruler.at('text', plainText)
  ruler.before('html_inline', 'hidden_element', hiddenElement)
  ruler.before('html_inline', 'mentioned_tag', mentionedTag)
  ruler.push('link_tail', linkTail)
}

function comesLater(state: State, pattern: RegExp, from: number): boolean {
  state.ahead ??= new Lookahead(state.src)
  return state.ahead.has(pattern, from)
}

/** Runs on over line ends and over marks that nothing closes, each of which would cost the parser a token. */
function plainText(state: State, silent: boolean): boolean {
  const { src, pos: start, posMax } = state
  let at = start
  for (; at < posMax; at++) {
    const code = src.charCodeAt(at)
    if (code > 127 || !SPECIAL[code]) continue
    const closer = CLOSERS[src.charAt(at)]
    if (!closer || comesLater(state, closer, at)) break
  }
  if (at === start) return false
  if (!silent) state.pending += src.slice(start, at)
  state.pos = at
  return true
}

function hiddenElement(state: State): boolean {
  if (state.src[state.pos] !== '<') return false
  HIDDEN_START.lastIndex = state.pos
  const end = HIDDEN_ENDS[HIDDEN_START.exec(state.src)?.[0].toLowerCase() ?? '']
  if (!end || !comesLater(state, end, state.pos)) return false
  const after = endOfMatch(end, state.src, state.pos)
  if (after > state.posMax) return false
  state.pos = after
  return true
}

/** A `](url)` that ends no link in this block. Its `[` may be in an earlier one. */
function linkTail(state: State, silent: boolean): boolean {
  const { src, pos, posMax } = state
  if (silent || !src.startsWith('](', pos)) return false
  const url = state.md.helpers.parseLinkDestination(src, pos + 2, posMax)
  const end = endOfMatch(TITLE_AND_END, src, url.ok ? url.pos : pos + 2)
  if (end === -1 || end > posMax) return false
  Object.assign(state.push('link_tail', '', 0), { content: src.slice(pos, end), info: url.str })
  state.pos = end
  return true
}
