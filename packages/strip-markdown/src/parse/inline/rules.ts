import type { Env, MarkdownIt, StateInline, Token } from 'markdown-it'
import { Lookahead } from '../lookahead.js'
import { plainToken } from '../token.js'
import { dropEmphasis, emphasisMark } from './emphasis.js'
import { backslash, dropEscapes, entity, keepMentionedAmpersands } from './escapes.js'
import { allowingSpaces, autolink, image, link, linkTail } from './links.js'
import { keepMentionedTags } from './tags.js'
import { codeSpan, verbatim } from './verbatim.js'

const MARK = /[\\`*_[\]!<>&$]/g
/** What has to come later for a character to open anything. */
const CLOSERS: Record<string, RegExp> = { '[': /]/g, '!': /]/g, '<': />/g }
/** Their content is final once the marks of the whole paragraph have been judged. */
const TEXT_TYPES = new Set(['text', 'mark', 'verbatim'])

export function addInlineRules({ inline: { ruler, ruler2 }, helpers }: MarkdownIt): void {
  helpers.parseLinkDestination = allowingSpaces(helpers.parseLinkDestination)
  // `~~` stays, whether it strikes text out or not.
  ruler.disable(['strikethrough', 'newline'])
  ruler2.enableOnly([])
  ruler.at('text', plainText)
  ruler.before('escape', 'verbatim', verbatim)
  ruler.at('escape', backslash)
  ruler.at('backticks', codeSpan)
  ruler.at('emphasis', emphasisMark)
  ruler.at('link', link)
  ruler.at('image', image)
  ruler.at('autolink', autolink)
  ruler.at('entity', entity)
  ruler.push('link_tail', linkTail)
}

export function parseInline(parser: MarkdownIt, text: string, env: Env, inCell: boolean): Token[] {
  const tokens: Token[] = []
  parser.inline.parse(text, parser, env, tokens)
  return dropMarkup(tokens, inCell)
}

/** Judges the marks that only make sense together, and leaves the rest as text. */
function dropMarkup(tokens: Token[], inCell: boolean): Token[] {
  keepMentionedTags(tokens, inCell)
  dropEmphasis(tokens)
  dropEscapes(tokens)
  keepMentionedAmpersands(tokens)
  const joined: Token[] = []
  for (const token of tokens) {
    const last = joined.at(-1)
    if (token.children) token.children = dropMarkup(token.children, inCell)
    // An escaped `[` must not be taken for the start of a split link.
    if (token.type === 'backslash' && token.content.endsWith('['))
      joined.push(plainToken('text_special', token.content))
    else if (!TEXT_TYPES.has(token.type) && token.type !== 'backslash') joined.push(token)
    else if (last?.type === 'text') last.content += token.content
    else joined.push(plainToken('text', token.content))
  }
  return joined
}

/** Runs on over line ends and over marks that nothing closes, each of which would cost the parser a token. */
function plainText(state: StateInline & { ahead?: Lookahead }, silent: boolean): boolean {
  const { src, pos: start, posMax } = state
  state.ahead ??= new Lookahead(src)
  let end = start
  for (; end < posMax; end++) {
    MARK.lastIndex = end
    end = Math.min(MARK.test(src) ? MARK.lastIndex - 1 : posMax, posMax)
    const closer = CLOSERS[src.charAt(end)]
    if (end === posMax || !closer || state.ahead.has(closer, end)) break
  }
  if (end === start) return false
  if (!silent) state.pending += src.slice(start, end)
  state.pos = end
  return true
}
