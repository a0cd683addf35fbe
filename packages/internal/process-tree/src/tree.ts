import { randomUUID } from 'node:crypto'

/** A process in a session of its own has no link to its tree once its parent has ended, but still has this variable. */
export const TREE_MARK_VARIABLE = 'PROCESS_TREE_MARK'

/** Give it to a child as `TREE_MARK_VARIABLE`, and to `ownTree`. */
export const newTreeMark = (): string => randomUUID()

/** What is needed to find a tree's processes, also after its root has ended. */
export interface Tree {
  root: number
  /** A moment at which the root was running, in epoch milliseconds. For our own child, just after its start. */
  seenAt: number
  mark?: TreeMark | undefined
}

export interface TreeMark {
  value: string
  /** When the root started, as the list of processes has it. No older process can carry the mark. */
  since: number
}

export interface Ending {
  /** How long the processes may take once they were told to end: by SIGTERM, or on Windows by the end of input. */
  graceMs: number
  /** How long they may take before that, to end by themselves. */
  quietMs: number
  /** Called once the processes are noted, since one that exits cuts the link to its children. */
  closeInput?(): void
}

export const GRACE_MS = 2000
