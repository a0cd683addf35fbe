const IN_CHUNK = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[a-z\d\x80-\xff]/i.test(String.fromCharCode(byte))),
)
const SLOTS = 1 << 16

interface Chunk<T> {
  bytes: Uint8Array
  items: T[]
}

/**
 * Reads texts as chunks, the runs between ASCII spaces and punctuation, and asks `itemsOf` once for each distinct one.
 * Nearly every chunk of a catalog has come before, and is known by its bytes, with no string cut out and hashed for it.
 */
export function chunkReader<T>(itemsOf: (chunk: string) => T[]): (text: string) => T[] {
  const lastByHash = new Array<Chunk<T> | undefined>(SLOTS).fill(undefined)
  const byText = new Map<string, Chunk<T>>()
  function lookUp(text: string): Chunk<T> {
    const chunk = byText.get(text) ?? { bytes: Buffer.from(text), items: itemsOf(text) }
    byText.set(text, chunk)
    return chunk
  }

  let buffer = Buffer.alloc(0)
  return (text) => {
    if (buffer.length <= 3 * text.length) buffer = Buffer.alloc(6 * text.length + 1)
    const bytes = buffer
    const length = bytes.write(text)
    bytes[length] = 0
    const items: T[] = []
    for (let start = 0, end = 0; start < length; start = ++end) {
      let slot = 0
      for (; IN_CHUNK[bytes[end] as number]; end++) slot = (slot * 31 + (bytes[end] as number)) & (SLOTS - 1)
      if (end === start) continue
      let chunk = lastByHash[slot]
      if (!chunk || !isAt(chunk.bytes, bytes, start, end)) {
        chunk = lookUp(bytes.toString('utf8', start, end))
        lastByHash[slot] = chunk
      }
      for (const item of chunk.items) items.push(item)
    }
    return items
  }
}

function isAt(part: Uint8Array, bytes: Uint8Array, start: number, end: number): boolean {
  let at = 0
  while (at < part.length && part[at] === bytes[start + at]) at++
  return at === part.length && start + at === end
}
