import { linesBackward, type OpenFile } from './lines.js'
import { parseRecord } from './record.js'
import type { TimeSlicer } from './time-slicer.js'

// Looking for a uuid that is not there reads the whole file. After this many such searches, an index is built.
const MISSES_BEFORE_INDEX = 8

/** Whether a uuid occurs before an offset. */
export function createLookBack(file: OpenFile, slicer: TimeSlicer): (uuid: string, end: number) => Promise<boolean> {
  let offsets: Map<string, number> | undefined
  let misses = 0
  return async (uuid, end) => {
    if (offsets) return (offsets.get(uuid) ?? end) < end
    const passed = misses < MISSES_BEFORE_INDEX ? undefined : new Map<string, number>()
    const needle = Buffer.from(uuid)
    for (const { bytes, start } of linesBackward(file, end)) {
      if (slicer.due()) await slicer.pause()
      const found = passed || bytes.includes(needle) ? parseRecord(bytes)?.uuid : undefined
      if (found === uuid) return true
      if (found) passed?.set(found, start)
    }
    misses++
    offsets = passed
    return false
  }
}
