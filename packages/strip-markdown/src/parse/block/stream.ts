import type { Env, MarkdownIt, StateBlock, Token } from 'markdown-it'
import { plainToken } from '../token.js'
import { textOf } from './lines.js'

/** Parses the blocks of a text, handing over each token as soon as the next one shows that it is complete. */
export function streamBlocks(parser: MarkdownIt, text: string, env: Env, visit: (token: Token) => void): void {
  const state = new parser.block.State(text, parser, env, [])
  // Rules find the latest token, and no other, in `state.tokens`.
  const { tokens } = state
  let row: Token[] | undefined

  function complete(token: Token): void {
    if (token.type === 'tr_open') row = []
    if (!row) visit(token)
    row?.push(token)
    if (token.type !== 'tr_close') return
    for (const part of wholeRow(state, row ?? [])) visit(part)
    row = undefined
  }

  state.push = (type, tag, nesting): Token => {
    if (tokens[0]) complete(tokens[0])
    state.level += nesting
    tokens[0] = plainToken(type, '', tag, nesting)
    return tokens[0]
  }
  parser.block.tokenize(state, 0, state.lineMax)
  if (tokens[0]) complete(tokens[0])
}

/**
 * GFM hides the cells of a row that is longer than its header. Such a row has more data, or a `|` in a cell's text,
 * as in `|x|`. Nothing tells which, so it stays one line with all its bars.
 */
function wholeRow(state: StateBlock, row: Token[]): Token[] {
  const text = textOf(state, row[0]?.map?.[0] ?? 0).trim()
  const written = text.replace(/^\||(?<!\\)\|$/g, '').split(/\|(?<!\\\|)/).length
  const shown = row.filter((token) => token.type === 'inline').length
  if (written <= shown) return row
  return [...row.slice(0, 2), plainToken('inline', text), ...row.slice(-2)]
}
