// Reads are synchronous because a promise for each costs more than the read. `createTimeSlicer` lets other work run.
import { closeSync, openSync, readSync } from 'node:fs'

export interface OpenFile {
  fd: number
  /** Its size when it was found. What has been appended since is left for the next reader. */
  size: number
}

interface Line {
  bytes: Buffer
  start: number
}

const NEWLINE = 0x0a
const FIRST_CHUNK = 4096
const LARGEST_CHUNK = 1024 * 1024

export async function withFile<Value>(
  found: { path: string; bytes: number },
  use: (file: OpenFile) => Value | Promise<Value>,
): Promise<Value> {
  const fd = openSync(found.path, 'r')
  try {
    return await use({ fd, size: found.bytes })
  } finally {
    closeSync(fd)
  }
}

// A fresh buffer for each of thousands of files would cost more than reading them.
let spare: Buffer | undefined

/** The bytes are valid only until the next range is asked for. */
function* readRanges({ fd }: OpenFile, ranges: Iterable<[number, number]>): Generator<Line> {
  const buffer = spare ?? Buffer.allocUnsafe(LARGEST_CHUNK)
  spare = undefined
  try {
    for (const [start, end] of ranges)
      yield { start, bytes: buffer.subarray(0, readSync(fd, buffer, 0, end - start, start)) }
  } finally {
    spare = buffer
  }
}

/** They start small and grow, as most readers want only a few lines. */
function* growingRanges(size: number, backward: boolean): Generator<[number, number]> {
  for (let from = 0, length = FIRST_CHUNK; from < size; from += length, length = Math.min(length * 16, LARGEST_CHUNK)) {
    const to = Math.min(from + length, size)
    yield backward ? [size - to, size - from] : [from, to]
  }
}

export function inTail<Value>(file: OpenFile, length: number, look: (tail: Buffer) => Value): Value | undefined {
  for (const { bytes } of readRanges(file, [[Math.max(file.size - length, 0), file.size]])) return look(bytes)
  return undefined
}

/** A line is valid only until the next is asked for. */
export function* linesForward(file: OpenFile, wanted: (start: Buffer) => boolean): Generator<Buffer> {
  // The earlier parts of a line that spans chunks; none are kept of one that is not wanted.
  let parts: Buffer[] | undefined = []
  for (const { bytes } of readRanges(file, growingRanges(file.size, false))) {
    let from = 0
    for (let to = bytes.indexOf(NEWLINE); to >= 0; to = bytes.indexOf(NEWLINE, from)) {
      const line = parts?.length ? Buffer.concat([...parts, bytes.subarray(from, to)]) : bytes.subarray(from, to)
      if (parts && wanted(line)) yield line
      parts = []
      from = to + 1
    }
    const rest = bytes.subarray(from)
    if (parts?.length === 0 && !wanted(rest)) parts = undefined
    parts?.push(Buffer.from(rest))
  }
  const last = parts && Buffer.concat(parts)
  if (last && wanted(last)) yield last
}

/** The lines before `end`, last first. Each is valid only until the next is asked for. */
export function* linesBackward(file: OpenFile, end = file.size): Generator<Line> {
  let parts: Buffer[] = []
  for (const { bytes, start } of readRanges(file, growingRanges(end, true))) {
    let rest = bytes
    for (let at = rest.lastIndexOf(NEWLINE); at >= 0; at = rest.lastIndexOf(NEWLINE)) {
      const line = rest.subarray(at + 1)
      yield { bytes: parts.length > 0 ? Buffer.concat([line, ...parts]) : line, start: start + at + 1 }
      parts = []
      rest = rest.subarray(0, at)
    }
    parts.unshift(Buffer.from(rest))
  }
  yield { bytes: Buffer.concat(parts), start: 0 }
}
