const CHUNK = /[A-Za-z0-9\x80-\uffff]+/g

/**
 * Reads texts as chunks, the runs between ASCII spaces and punctuation, and asks `itemsOf` once for each distinct one:
 * nearly every chunk of a long text has come before.
 */
export function chunkReader<T>(itemsOf: (chunk: string) => T[]): (text: string) => T[] {
  const known = new Map<string, T[]>()
  return (text) => {
    const items: T[] = []
    for (const chunk of text.match(CHUNK) ?? []) {
      let own = known.get(chunk)
      if (!own) {
        own = itemsOf(chunk)
        known.set(chunk, own)
      }
      for (const item of own) items.push(item)
    }
    return items
  }
}
