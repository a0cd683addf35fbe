/** Deeper levels share one indentation, so that the output cannot outgrow the input. */
const MAX_INDENTED_LEVELS = 12

interface List {
  /** The number of the next item. A bulleted list has none. */
  next?: number
  /** The number that the previous item was written with. */
  written?: string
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

  /** An item keeps the number it was written with (a countdown, a year), unless that only repeats the one before. */
  marker(written: string, bullet: string): string {
    const list = this.#open.at(-1)
    if (list?.next === undefined) return written ? `${written}. ` : bullet === '+' ? '+ ' : '- '
    const number = written && written !== list.written ? written : String(list.next)
    list.written = written
    list.next = Number(number) + 1
    return `${number}. `
  }
}
