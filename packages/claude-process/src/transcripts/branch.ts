import { findCopies } from './copies.js'
import { linesBackward, type OpenFile } from './lines.js'
import { createLookBack } from './look-back.js'
import { isBookkeeping, isConversation, parentOf, parseRecord, type TranscriptRecord } from './record.js'
import { type BranchRecord, restoreSideBranches } from './side-branches.js'
import type { TimeSlicer } from './time-slicer.js'

// Finding copies reads the whole file. A larger one is searched only once the walk comes to where they can be.
const SMALL_FILE_BYTES = 2 * 1024 * 1024

/** The records from the newest back to the root of its branch. It reads no further than it is asked to. */
export async function* walkBranch(file: OpenFile, slicer: TimeSlicer): AsyncGenerator<BranchRecord> {
  let between: BranchRecord[] = []
  let later: TranscriptRecord | undefined
  for await (const entry of followParents(file, slicer)) {
    if (!entry.active || !isConversation(entry.record)) {
      between.push(entry)
      continue
    }
    yield* restoreSideBranches(between, entry.record, later)
    yield entry
    between = []
    later = entry.record
  }
  yield* between
}

/** Each record, newest first. It is `active` if the chain of parents from the newest one runs through it. */
async function* followParents(file: OpenFile, slicer: TimeSlicer): AsyncGenerator<BranchRecord> {
  const precedes = createLookBack(file, slicer)
  let copies = file.size <= SMALL_FILE_BYTES ? await findCopies(file, slicer) : undefined
  // The next link of the chain. With `undefined`, it is whichever record comes next.
  let wanted: string | undefined
  let wantedExists = false

  for (const { bytes, start } of linesBackward(file)) {
    if (slicer.due()) await slicer.pause()
    const record = parseRecord(bytes)
    if (!record) continue
    const isRoot = record.parentUuid === null && parentOf(record) === undefined && !isBookkeeping(record)
    if (isRoot || record.subtype === 'compact_boundary') copies ??= await findCopies(file, slicer)
    if (copies?.has(start)) {
      // What follows a run of copies really follows the record before that run.
      if (record.uuid === wanted) wanted = undefined
      continue
    }
    if (wanted !== undefined && record.uuid !== wanted) {
      // The CLI can name a parent that it never wrote. The record before then takes its place.
      wantedExists ||= await precedes(wanted, start)
      if (wantedExists) {
        yield { record, active: false }
        continue
      }
    }
    yield { record, active: true }
    if (isRoot) return
    wanted = parentOf(record)
    wantedExists = false
  }
}
