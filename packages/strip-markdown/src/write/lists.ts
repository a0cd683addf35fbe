/** Deeper levels share one indentation, so that the output cannot outgrow the input. */
const MAX_INDENTED_LEVELS = 12

interface List {
  /** The number of the next item. A bulleted list has none. */
  next?: number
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

  open(start?: number): void {
    this.#open.push({ next: start })
  }

  close(): void {
    this.#open.pop()
  }

  /** The marker of an item in HTML. In Markdown an item keeps the one that it was written with. */
  nextMarker(value?: string): string {
    const list = this.#open.at(-1)
    if (list?.next === undefined) return '-'
    const number = Number(value ?? list.next)
    list.next = number + 1
    return `${number}.`
  }
}
