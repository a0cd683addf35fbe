import MarkdownIt, { type Env, type Token } from 'markdown-it'
import { addBlockRules } from './block-rules.js'
import { streamBlocks } from './block-stream.js'
import { addInlineRules } from './inline-rules.js'
import { Lookahead } from './lookahead.js'
import { type Closes, closingTagsOf } from './mentioned-tags.js'

// Unless links are kept, a URL is only thrown away, so none is checked or encoded.
const parser = Object.assign(new MarkdownIt({ html: true }), {
  validateLink: (): boolean => true,
  normalizeLink: (url: string): string => url,
  normalizeLinkText: (text: string): string => text,
})
addBlockRules(parser)
addInlineRules(parser)

/** One document, parsed a block at a time so that its tokens never pile up. */
export class MarkdownSource {
  readonly #text: string
  readonly #env: Env
  readonly closes: Closes

  constructor(markdown: string) {
    this.#text = markdown.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
    this.closes = closingTagsOf(this.#text)
    // The budget bounds how much text references to one long URL can unfold into.
    this.#env = { closes: this.closes, ahead: new Lookahead(this.#text), referenceBudget: 1e6 + this.#text.length * 16 }
  }

  eachBlock(visit: (token: Token) => void): void {
    // A link may come before its definition, so a first pass collects the definitions.
    if (this.#text.includes(']:')) streamBlocks(parser, this.#text, this.#env, () => {})
    streamBlocks(parser, this.#text, this.#env, visit)
  }

  inline(text: string): Token[] {
    const tokens: Token[] = []
    parser.inline.parse(text, parser, this.#env, tokens)
    return tokens
  }
}
