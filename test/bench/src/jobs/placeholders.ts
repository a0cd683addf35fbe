/** The things that a model copies from a result into its next call, and that have new names in every run. */
const HANDLES = {
  file: /(?<=tool-results[/\\])[\w.-]*\w/g,
  result: /(?<=read_result.{0,200}"id":")[\w-]+/g,
  // A model may drop the ending, to read the result as the tool sent it.
  original: /(?<=read_result.{0,200}"id":")\w+(?=-trimmed")/g,
}

/** Swaps what differs from run to run for names such as `<<result1>>`, and back. */
export class Placeholders {
  readonly #values: Map<string, string>

  constructor(known: Record<string, string>) {
    this.#values = new Map(Object.entries(known))
  }

  /** Handles are numbered in the order in which they are first shown. */
  learnFrom(shown: string): void {
    for (const [kind, pattern] of Object.entries(HANDLES)) {
      for (const [value] of shown.matchAll(pattern)) {
        if ([...this.#values.values()].includes(value)) continue
        const earlier = [...this.#values.keys()].filter((name) => name.startsWith(kind))
        this.#values.set(`${kind}${earlier.length + 1}`, value)
      }
    }
  }

  hide(text: string): string {
    const longestFirst = [...this.#values].sort(([, a], [, b]) => b.length - a.length)
    return longestFirst.reduce((hidden, [name, value]) => hidden.replaceAll(value, `<<${name}>>`), text)
  }

  fill(text: string): string {
    return text.replace(/<<(\w+)>>/g, (placeholder, name: string) => this.#values.get(name) ?? placeholder)
  }
}
