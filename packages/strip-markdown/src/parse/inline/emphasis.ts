import type { StateInline, Token } from 'markdown-it'
import { endOfMatch } from '../lookahead.js'

const RUN = /\*+|_+/y
const MAX_NESTING = 4
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}，。：；！？、（）]/u

// Emphasis surrounds whole words. These match at the start of a run of marks, and at its end.
const BEFORE_OPENING = /(?<=(?:^|[\s—–]|\]\([^\s()]{0,300}\)|<br>)[(["“‘«„¿¡*_~]{0,4}|\[)/uy
const AFTER_OPENING = /[*_~]{0,3}(?:[\p{L}\p{N}\p{Sc}\p{So}"'“‘«„¿¡`(#@<]|\\?\[|!\[)/uy
const BEFORE_CLOSING = /(?<=[\p{L}\p{M}\p{N}\p{Sc}\p{So}"'”’»`)\].,:;!?%…>。：！？）][*_~]{0,3})/uy
const AFTER_CLOSING = /[*_~)"”’».,:;!?…]{0,6}(?:$|[\s—–\]]|\\?\[|\\\]|!\[|<\/?[a-z])|['’]s\b/uy

/** An operator, or the type of a pointer at the end, as in `*p or char*`. */
const CODE = /[=^{}|\\]|\b(?:char|int|void|float|double|const|\w+_t)$/
/** `__init__` and `_WIN32_`, but not `__Warning__`. */
const NAME = /^(?:__(?![A-Z][a-z]+$)\S+|_[A-Z\d]{2,})$/
/** The marks may belong to two names with a clause between them: `_id and class_`, `*p is set when x*`. */
const CLAUSE = /^[a-z]\w*(?:,| (?:and|or) |(?: \S+){3})/

/** Makes a token of each run of `*` or `_`. Its `info` says whether it stands where emphasis opens or closes. */
export function emphasisMark(state: StateInline, silent: boolean): boolean {
  const { src, pos: start } = state
  const end = endOfMatch(RUN, src, start)
  if (end === -1) return false
  if (!silent) {
    const token = state.push('mark', '', 0)
    token.content = src.slice(start, end)
    token.info = sideOf(src, start, end)
  }
  state.pos = end
  return true
}

function sideOf(src: string, start: number, end: number): string {
  const matches = (pattern: RegExp, at: number): boolean => endOfMatch(pattern, src, at) !== -1
  if (end - start > 3) return ''
  // These scripts have no spaces to go by. A single `*` in them may still multiply.
  const isBold = src.slice(start, end) === '**'
  const unspaced = (at: number): boolean => isBold && UNSPACED_SCRIPT.test(src.charAt(at))
  const opens = matches(AFTER_OPENING, end) && (unspaced(start - 1) || matches(BEFORE_OPENING, start))
  const closes = matches(BEFORE_CLOSING, start) && (unspaced(end) || matches(AFTER_CLOSING, end))
  return (opens ? 'opens' : '') + (closes ? 'closes' : '')
}

/** Empties the marks that pair up around words. All others stay. */
export function dropEmphasis(tokens: Token[]): void {
  let open: { mark: Token; index: number }[] = []
  for (const [index, mark] of tokens.entries()) {
    if (mark.type !== 'mark') continue
    const opening = open.at(-1)
    if (opening?.mark.content === mark.content && mark.info.endsWith('closes')) {
      open.pop()
      if (!surroundsWords(mark.content, tokens.slice(opening.index + 1, index))) continue
      opening.mark.content = ''
      mark.content = ''
      continue
    }
    // A mark between two like ones casts doubt on them: `_a_b_`, `*a * b*`.
    open = open.filter((earlier) => earlier.mark.content !== mark.content).slice(1 - MAX_NESTING)
    if (mark.info.startsWith('opens')) open.push({ mark, index })
  }
}

function surroundsWords(mark: string, inside: Token[]): boolean {
  const text = inside.map((token) => (token.type === 'text' ? token.content : 'x')).join('')
  const isBalanced = text.split('(').length === text.split(')').length && !/^[^(]*\)/.test(text)
  if (mark.startsWith('**')) return !/\b(?:char|int|void)$/.test(text)
  return isBalanced && !NAME.test(mark + text) && !CODE.test(text) && !CLAUSE.test(text)
}
