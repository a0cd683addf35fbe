import type { Readable, Writable } from 'node:stream'

export const MAX_MESSAGE_BYTES = 256 * 2 ** 20
const EDGE_BYTES = 256
export const NEWLINE = 10

export interface LineHandlers {
  line(text: string): void
  /** A line over the limit is not kept. Its two ends are, since a message's id is at one of them. */
  oversized(head: string, tail: string): void
}

export interface UnfinishedLine {
  /** What has come since the last line ended. Nothing if that is over the limit. */
  peek(): string
  /** Ends the line here. */
  finish(): void
}

/** Splits a stream into lines, in linear time and bounded memory. */
export function readLines(input: Readable, handlers: LineHandlers, maxBytes = MAX_MESSAGE_BYTES): UnfinishedLine {
  let parts: Buffer[] = []
  let size = 0
  let head: string | undefined

  function add(part: Buffer): void {
    parts.push(part)
    size += part.length
    if (size <= maxBytes) return
    head ??= Buffer.concat(parts, Math.min(size, EDGE_BYTES)).toString()
    parts = [Buffer.concat(parts.slice(-EDGE_BYTES)).subarray(-EDGE_BYTES)]
  }

  function finish(): void {
    const text = Buffer.concat(parts).toString()
    const start = head
    parts = []
    size = 0
    head = undefined
    if (start === undefined) handlers.line(text)
    else handlers.oversized(start, text)
  }

  input.on('data', (chunk: Buffer) => {
    let start = 0
    for (let end = chunk.indexOf(NEWLINE); end !== -1; start = end + 1, end = chunk.indexOf(NEWLINE, start)) {
      if (size === 0 && end - start <= maxBytes) {
        handlers.line(chunk.toString('utf8', start, end))
      } else {
        add(chunk.subarray(start, end))
        finish()
      }
    }
    if (start < chunk.length) add(chunk.subarray(start))
  })
  input.on('end', () => size > 0 && finish())
  return { peek: () => (head === undefined ? Buffer.concat(parts).toString() : ''), finish }
}

/** Writes lines given in pieces. Those for an output that has closed are dropped. */
export function lineWriter(output: Writable): (pieces: string[]) => void {
  return (pieces) => {
    if (output.writable) output.write(`${pieces.join('')}\n`)
  }
}
