/** Answers "does this come later?" without reading the same stretch twice, which would be quadratic. */
export class Lookahead {
  readonly #text: string
  readonly #known = new Map<RegExp, { foundAt: number; noneFrom: number }>()

  constructor(text: string) {
    this.#text = text
  }

  /** `pattern` is a global constant. */
  has(pattern: RegExp, from: number): boolean {
    let known = this.#known.get(pattern)
    if (!known) {
      known = { foundAt: -1, noneFrom: this.#text.length }
      this.#known.set(pattern, known)
    }
    if (from <= known.foundAt) return true
    if (from >= known.noneFrom) return false
    pattern.lastIndex = from
    const match = pattern.exec(this.#text)
    if (match) known.foundAt = match.index
    else known.noneFrom = from
    return match !== null
  }
}

/** The position after the first match of a global or sticky pattern from `from` on, or -1. */
export function endOfMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : -1
}
