// Converters of web pages escape little, so much of what CommonMark calls markup is the page's own text.
// The rules here take a mark for markup only where it has the shape that a converter or an author gives to markup.
import MarkdownIt, { type Env, type Token } from 'markdown-it'
import { addBlockRules } from './block/rules.js'
import { streamBlocks } from './block/stream.js'
import { addInlineRules, parseInline } from './inline/rules.js'
import { Lookahead } from './lookahead.js'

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

  constructor(text: string) {
    this.#text = text
    // The budget bounds how much text references to one long URL can unfold into.
    this.#env = { referenceBudget: 1e6 + text.length * 16 }
  }

  eachBlock(visit: (token: Token) => void): void {
    // A link may come before its definition, so a first pass collects the definitions.
    if (this.#text.includes(']:')) this.#pass(() => {})
    this.#pass(visit)
  }

  inline(text: string, inCell: boolean): Token[] {
    return parseInline(parser, text, this.#env, inCell)
  }

  #pass(visit: (token: Token) => void): void {
    this.#env.ahead = new Lookahead(this.#text)
    streamBlocks(parser, this.#text, this.#env, visit)
  }
}
