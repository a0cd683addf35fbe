import { linesBackward, type OpenFile } from './lines.js'
import { parseRecord, type TranscriptRecord } from './record.js'
import type { TimeSlicer } from './time-slicer.js'

interface BranchRecord {
  record: TranscriptRecord
  /** On the branch that a resume would continue. Rewinds, and two processes on one session, leave others. */
  active: boolean
}

/** A compaction starts a new chain, and names the end of the old one apart. */
export const parentOf = (record: TranscriptRecord): string | undefined => record.parentUuid ?? record.logicalParentUuid

/** The records from the newest back to the root of its branch. It reads no further than it is asked to. */
export async function* walkBranch(file: OpenFile, slicer: TimeSlicer): AsyncGenerator<BranchRecord> {
  const precedes = createLookBack(file, slicer)
  let wanted: string | undefined
  let known = false
  // Parallel tool calls hang off the chain, as blocks of a reply whose earlier block is on it.
  let strays: TranscriptRecord[] = []

  for (const { bytes, start } of linesBackward(file)) {
    if (slicer.due()) await slicer.pause()
    const record = parseRecord(bytes)
    if (!record) continue
    if (wanted !== undefined && record.uuid !== wanted) {
      // The CLI can name a parent that it never wrote. The record before then takes its place.
      known ||= await precedes(wanted, start)
      if (known) {
        if (record.type === 'assistant' && record.message?.id !== replyOf(strays)) {
          for (const stray of strays) yield { record: stray, active: false }
          strays = []
        }
        strays.push(record)
        continue
      }
    }
    const reply = record.message?.id
    for (const stray of strays) yield { record: stray, active: reply !== undefined && stray.message?.id === reply }
    strays = []
    yield { record, active: true }
    wanted = parentOf(record)
    known = false
    if (record.parentUuid === null && wanted === undefined && record.subtype !== 'compact_boundary') return
  }
}

const replyOf = (records: TranscriptRecord[]): string | undefined =>
  records.findLast(({ type }) => type === 'assistant')?.message?.id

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
