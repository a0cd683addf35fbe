import type { Draft } from './draft.js'
import { Gap } from './pieces.js'
import type { Role } from './roles.js'

/** Elements that are never closed are forgotten beyond this many. */
const MAX_OPEN = 8
const USELESS_URL = /^\s*(?:data:|javascript:|#?$)/i
const PLAIN_INDEX = /^(?:[-+−]?[\p{L}\p{N}]+|\[[^\]]*\]|\([^)]*\)|.)$/u

/** Inline elements that leave a trace around their text: links, strikethrough, superscripts and subscripts. */
export class Spans {
  readonly #draft: Draft
  readonly #keepsLinks: boolean
  readonly #open: { role: Role; from: number; url: string }[] = []

  constructor(draft: Draft, keepsLinks: boolean) {
    this.#draft = draft
    this.#keepsLinks = keepsLinks
  }

  open(role: Role, url = ''): void {
    if (this.#open.length === MAX_OPEN) this.#open.shift()
    this.#open.push({ role, from: this.#draft.pieces.length, url })
  }

  close(role: Role): void {
    const index = this.#open.findLastIndex((span) => span.role === role)
    const [span] = index === -1 ? [] : this.#open.splice(index, 1)
    if (!span) return
    if (role === 'link') this.endLink(span.url, span.from)
    else if (role === 'struck') this.#draft.wrap(span.from, '~~', '~~')
    else if (role === 'superscript') this.#index('^', span.from)
    else if (this.#needsSubscriptMark(span.from)) this.#index('_', span.from)
  }

  /** H2O reads well without a mark, and so does small print. 101 in base 2 and x sub n+1 do not. */
  #needsSubscriptMark(from: number): boolean {
    const base = this.#draft.pieces[from - 1]
    if (!base || base.kind === 'gap') return false
    return /\d/.test(base.text.slice(-1)) || /\D/.test(this.#draft.textSince(from))
  }

  endLink(url: string, textFrom: number): void {
    const draft = this.#draft
    if (this.#continuesNumber(textFrom)) draft.wrap(textFrom, '[', ']')
    if (this.#keepsLinks && !USELESS_URL.test(url) && url.replace(/^mailto:/, '') !== draft.textSince(textFrom)) {
      draft.gap(Gap.space)
      draft.add('literal', `(${url})`)
    }
    draft.gap(Gap.label)
  }

  /** As a footnote does: `5[3](#note)` is not 53. */
  #continuesNumber(from: number): boolean {
    const before = this.#draft.pieces[from - 1]
    if (!before || before.kind === 'gap' || !/\d[.,]?$/.test(before.text.slice(-2))) return false
    return /^\d/.test(this.#draft.pieces[from]?.text ?? '')
  }

  #index(mark: string, from: number): void {
    if (PLAIN_INDEX.test(this.#draft.textSince(from))) this.#draft.wrap(from, mark, '')
    else this.#draft.wrap(from, `${mark}(`, ')')
    this.#draft.gap(Gap.word)
  }
}
