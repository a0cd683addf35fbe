import MarkdownIt, { type StateBlock, type StateInline } from 'markdown-it'

export type BlockRule = (state: StateBlock, line: number, limit: number, silent: boolean) => boolean
export type InlineRule = (state: StateInline, silent: boolean) => boolean

// markdown-it does not export its rules. Each is taken from a parser that has no other.
const { block, inline } = new MarkdownIt()

export function builtInBlockRule(name: string): BlockRule {
  block.ruler.enableOnly(name)
  return block.ruler.getRules('')[0] as BlockRule
}

export function builtInInlineRule(name: string): InlineRule {
  inline.ruler.enableOnly(name)
  return inline.ruler.getRules('')[0] as InlineRule
}
