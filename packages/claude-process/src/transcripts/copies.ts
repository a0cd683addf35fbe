import { linesBackward, type OpenFile } from './lines.js'
import type { TimeSlicer } from './time-slicer.js'

const UUID_FIELD = Buffer.from('"uuid":"')
const PARENT_FIELD = Buffer.from('"parentUuid":')

/** Where the records start that repeat an earlier one. Around a compaction the CLI may write its history again. */
export async function findCopies(file: OpenFile, slicer: TimeSlicer): Promise<Set<number>> {
  const copies = new Set<number>()
  const earliestSoFar = new Map<string, number>()
  for (const { bytes, start } of linesBackward(file)) {
    if (slicer.due()) await slicer.pause()
    const key = bytes.includes(PARENT_FIELD) && isWhole(bytes) && uuidsIn(bytes)
    if (!key) continue
    const later = earliestSoFar.get(key)
    if (later !== undefined) copies.add(later)
    earliestSoFar.set(key, start)
  }
  return copies
}

/** A line that was cut short is not the original of the one that was written in its place. */
const isWhole = (line: Buffer): boolean => line.subarray(-2).includes('}')

/** Without parsing, a record's own uuid cannot be told from one in its content, so all of them form its key. */
function uuidsIn(line: Buffer): string {
  let key = ''
  for (let at = line.indexOf(UUID_FIELD); at >= 0; at = line.indexOf(UUID_FIELD, at + 1)) {
    key += line.toString('latin1', at, line.indexOf('"', at + UUID_FIELD.length))
  }
  return key
}
