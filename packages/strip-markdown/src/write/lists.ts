import { type Attributes, attribute, number } from './attributes.js'
import { numeral } from './numerals.js'
import type { Piece } from './pieces.js'

/** Deeper levels share one indentation, so that the output cannot outgrow the input. */
const MAX_INDENTED_LEVELS = 12

interface List {
  /** Of an `<ol>`. A bulleted list has none. */
  numbering?: Attributes
  /** The markers of its items in HTML, each with the number that the item gives itself. */
  items: { marker: Piece; value: string | undefined }[]
}

/** The lists that are open, and the marker of each item. */
export class Lists {
  readonly #open: List[] = []

  get depth(): number {
    return this.#open.length
  }

  /** For text inside the current item or, with `outdent` 1, for its marker. */
  indent(outdent = 0): string {
    return '  '.repeat(Math.max(0, Math.min(this.depth - outdent, MAX_INDENTED_LEVELS)))
  }

  open(numbering?: Attributes): void {
    this.#open.push({ numbering, items: [] })
  }

  /** For an item in HTML. In Markdown an item keeps the marker that it was written with. */
  addItem(marker: Piece, value: string | undefined): void {
    this.#open.at(-1)?.items.push({ marker, value })
  }

  /** Items are numbered at the end, since a reversed list starts at their count. */
  close(): void {
    const { numbering, items = [] } = this.#open.pop() ?? {}
    if (!numbering) return
    const isReversed = attribute(numbering, 'reversed') !== undefined
    const type = attribute(numbering, 'type')
    let next = Number(number(numbering, 'start') ?? (isReversed ? items.length : 1))
    for (const { marker, value } of items) {
      const own = Number(value ?? next)
      marker.text = `${numeral(own, type)}. `
      next = own + (isReversed ? -1 : 1)
    }
  }

  closeDownTo(depth: number): void {
    while (this.depth > depth) this.close()
  }
}
