import { findCopies } from './copies.js'
import { linesBackward, type OpenFile } from './lines.js'
import { createLookBack } from './look-back.js'
import { isBookkeeping, parentOf, parseRecord } from './record.js'
import { type BranchRecord, SideBranches } from './side-branches.js'
import type { TimeSlicer } from './time-slicer.js'

// Finding copies reads the whole file. A larger one is searched only once the walk comes to where they can be.
const SMALL_FILE_BYTES = 1024 * 1024

/** The records from the newest back to the root of its branch. It reads no further than it is asked to. */
export async function* walkBranch(file: OpenFile, slicer: TimeSlicer): AsyncGenerator<BranchRecord> {
  const precedes = createLookBack(file, slicer)
  const sideBranches = new SideBranches()
  let copies = file.size <= SMALL_FILE_BYTES ? await findCopies(file, slicer) : undefined
  // The next link of the chain. With `undefined`, it is whichever record comes next.
  let wanted: string | undefined
  let wantedExists = false

  for (const { bytes, start } of linesBackward(file)) {
    if (slicer.due()) await slicer.pause()
    const record = parseRecord(bytes)
    if (!record) continue
    const isRoot = record.parentUuid === null && parentOf(record) === undefined && !isBookkeeping(record)
    const mayFollowCopies = record.subtype === 'compact_boundary' || (isRoot && (await precedes(record.uuid, start)))
    if (mayFollowCopies) copies ??= await findCopies(file, slicer)
    if (copies?.has(start)) {
      // What follows a run of copies really follows the record before that run.
      if (record.uuid === wanted) wanted = undefined
      continue
    }
    if (wanted !== undefined && record.uuid !== wanted) {
      // The CLI can name a parent that it never wrote. The record before then takes its place.
      wantedExists ||= await precedes(wanted, start)
      if (wantedExists) {
        sideBranches.addOffChain(record)
        continue
      }
    }
    for (const settled of sideBranches.addLink(record)) yield settled
    if (isRoot) break
    wanted = parentOf(record)
    wantedExists = false
  }
  yield* sideBranches.unsettled
}
