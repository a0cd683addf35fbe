import type { Env, MarkdownIt, StateBlock, Token } from 'markdown-it'

/** Parses the blocks of a text, handing over each token as soon as the next one shows that it is complete. */
export function streamBlocks(parser: MarkdownIt, text: string, env: Env, visit: (token: Token) => void): void {
  const state = new parser.block.State(text, parser, env, [])
  // Rules find the latest token, and no other, in `state.tokens`.
  const { tokens } = state
  let row: Token | undefined
  let cells = 0

  state.push = (type, tag, nesting): Token => {
    if (tokens[0]) visit(tokens[0])
    if (type === 'td_open' || type === 'th_open') cells++
    if (type === 'tr_close') for (const token of excessCells(state, row?.map?.[0] ?? 0, cells)) visit(token)
    state.level += nesting
    const token = blockToken(type, tag, nesting)
    tokens[0] = token
    if (type === 'tr_open') [row, cells] = [token, 0]
    return token
  }
  parser.block.tokenize(state, 0, state.lineMax)
  if (tokens[0]) visit(tokens[0])
}

/** Block rules only set fields, and a plain object is several times cheaper to make than the parser's own class. */
const blockToken = (type: string, tag: string, nesting: number, content = ''): Token =>
  ({ type, tag, nesting, content, info: '', markup: '', attrs: null, map: null, children: null }) as Token

/** GFM hides the cells of a row that is longer than its header. Scraped tables have such rows, with data in them. */
function excessCells(state: StateBlock, line: number, shown: number): Token[] {
  const source = state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line])
  const cells = source.replace(/^\|/, '').split(/\|(?<!\\\|)/)
  return cells.slice(shown).flatMap((cell) => {
    return cell
      ? [blockToken('td_open', 'td', 1), blockToken('inline', '', 0, cell), blockToken('td_close', 'td', -1)]
      : []
  })
}
