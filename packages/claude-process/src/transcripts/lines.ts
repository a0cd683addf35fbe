// Reads are synchronous because a promise for each costs more than the read. `createPacer` keeps the process awake.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

export interface OpenFile {
  fd: number
  /** When it was opened. What is appended later is left for the next reader. */
  size: number
}

export interface Line {
  bytes: Buffer
  start: number
}

const NEWLINE = 0x0a
const FIRST_CHUNK = 16 * 1024
const LARGEST_CHUNK = 1024 * 1024

export async function withFile<Value>(path: string, use: (file: OpenFile) => Value | Promise<Value>): Promise<Value> {
  const fd = openSync(path, 'r')
  try {
    return await use({ fd, size: fstatSync(fd).size })
  } finally {
    closeSync(fd)
  }
}

export function readRange({ fd }: OpenFile, start: number, end: number): Buffer {
  const chunk = Buffer.allocUnsafe(end - start)
  return chunk.subarray(0, readSync(fd, chunk, 0, chunk.length, start))
}

const joined = (parts: Buffer[]): Buffer => (parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts))
const grown = (length: number): number => Math.min(length * 4, LARGEST_CHUNK)

/** Chunks start small and grow, as most readers want only a few lines. */
export function* linesForward(file: OpenFile): Generator<Buffer> {
  let parts: Buffer[] = []
  for (let start = 0, length = FIRST_CHUNK; start < file.size; start += length, length = grown(length)) {
    const chunk = readRange(file, start, Math.min(start + length, file.size))
    let from = 0
    for (let to = chunk.indexOf(NEWLINE); to >= 0; to = chunk.indexOf(NEWLINE, from)) {
      yield joined([...parts, chunk.subarray(from, to)])
      parts = []
      from = to + 1
    }
    parts.push(chunk.subarray(from))
  }
  yield joined(parts)
}

/** The lines before `end`, last first. */
export function* linesBackward(file: OpenFile, end = file.size): Generator<Line> {
  let parts: Buffer[] = []
  for (let stop = end, length = FIRST_CHUNK; stop > 0; stop -= length, length = grown(length)) {
    const start = Math.max(stop - length, 0)
    let rest = readRange(file, start, stop)
    for (let at = rest.lastIndexOf(NEWLINE); at >= 0; at = rest.lastIndexOf(NEWLINE)) {
      yield { bytes: joined([rest.subarray(at + 1), ...parts]), start: start + at + 1 }
      parts = []
      rest = rest.subarray(0, at)
    }
    parts.unshift(rest)
  }
  yield { bytes: joined(parts), start: 0 }
}
