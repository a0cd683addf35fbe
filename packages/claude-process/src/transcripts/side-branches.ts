// The chain of parents forks when the user rewinds, and what it leaves aside is then abandoned. But it also forks at
// parallel tool calls, and where the CLI gives a bookkeeping record a stale parent. Those side branches were said.
import { isBookkeeping, isConversation, isPrompt, parentOf, type TranscriptRecord } from './record.js'

export interface BranchRecord {
  record: TranscriptRecord
  /** Part of the conversation as it stands. Rewinds, and two processes on one session, leave others. */
  active: boolean
}

/** Takes the records newest first, and holds each back until the message before it tells whether it is active. */
export class SideBranches {
  unsettled: BranchRecord[] = []
  #laterMessage: TranscriptRecord | undefined

  addOffChain(record: TranscriptRecord): void {
    this.unsettled.push({ record, active: false })
  }

  /** Adds a link of the chain. Returns the records that it settles, newest first. */
  addLink(record: TranscriptRecord): BranchRecord[] {
    if (!isConversation(record)) {
      this.unsettled.push({ record, active: true })
      return []
    }
    const settled = restoreSideBranches(this.unsettled, record, this.#laterMessage)
    this.unsettled = []
    this.#laterMessage = record
    return [...settled, { record, active: true }]
  }
}

/**
 * Marks the spurious side branches as active. `between` holds, newest first, all that was written between two
 * neighbouring messages of the chain: `earlier`, and `later` unless the file ends there.
 */
function restoreSideBranches(
  between: BranchRecord[],
  earlier: TranscriptRecord,
  later: TranscriptRecord | undefined,
): BranchRecord[] {
  if (between.every(({ active }) => active)) return between
  const mayBeSpuriousFork =
    later === undefined ||
    between.some(({ record, active }) => (active && isBookkeeping(record)) || record.subtype === 'compact_boundary')
  const restored = mayBeSpuriousFork ? spuriousBranches(between.toReversed(), earlier, later) : new Set()
  const reply = earlier.message?.id
  return between.map(({ record, active }) => {
    const isParallelCall = reply !== undefined && record.message?.id === reply
    return { record, active: active || isParallelCall || restored.has(record.uuid) }
  })
}

/** The uuids on side branches that nobody abandoned. `between` is oldest first. */
function spuriousBranches(
  between: BranchRecord[],
  earlier: TranscriptRecord,
  later: TranscriptRecord | undefined,
): Set<string> {
  const restored = new Set<string>()
  // Links of the chain, and records without words that hang on them. Each maps to the link where it leaves the chain.
  const forkOf = new Map([[earlier.uuid, earlier.uuid]])
  // Links whose successor on the chain, a bookkeeping record, is already written. A rewind would write it afterwards.
  const alreadyContinued = new Set<string>()

  for (const { record, active } of between) {
    const parent = parentOf(record) ?? ''
    const fork = forkOf.get(parent)
    if (active) {
      forkOf.set(record.uuid, record.uuid)
      if (isBookkeeping(record)) alreadyContinued.add(parent)
    } else if (restored.has(parent)) {
      restored.add(record.uuid)
    } else if (fork !== undefined && !isConversation(record)) {
      forkOf.set(record.uuid, fork)
    } else if (fork !== undefined && (alreadyContinued.has(fork) || !isReplacedBy(record, later))) {
      restored.add(record.uuid)
    }
  }
  return restored
}

/** A rewind replaces a prompt, and a retry replaces a reply with another. */
const isReplacedBy = (first: TranscriptRecord, later: TranscriptRecord | undefined): boolean =>
  later !== undefined && (isPrompt(first) || (first.type === 'assistant' && later.type === 'assistant'))
