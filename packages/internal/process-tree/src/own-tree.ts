import { endTrees } from './end-trees.js'
import { startTimeOf } from './process-table.js'
import { unwatch, watch } from './watchdog.js'

/** Spawn with these, so that the child leads a process group that holds whatever it starts. */
export const treeSpawnOptions = { detached: process.platform !== 'win32', windowsHide: true } as const

export interface OwnedTree {
  /** Ends the child and all it started, as `endTrees` does. Later calls wait for the first. */
  end(graceMs?: number, quietMs?: number): Promise<void>
}

interface Child {
  pid?: number | undefined
  once(event: 'exit', listener: () => void): unknown
}

/**
 * Ties a child's tree to this process: it ends when asked, when the child exits, or when this process dies.
 * With the `mark` that the child was given, so do the processes that have left the tree.
 */
export function ownTree(child: Child, mark?: string): OwnedTree {
  const { pid } = child
  if (pid === undefined) return { end: async () => {} }

  const marks = mark && process.platform !== 'win32' ? [{ value: mark, since: startTimeOf(pid) }] : []
  let ending: Promise<void> | undefined
  const end = (graceMs?: number, quietMs?: number): Promise<void> => {
    ending ??= endTrees([pid], graceMs, quietMs, marks).finally(() => unwatch(pid))
    return ending
  }
  watch(pid, marks)
  child.once('exit', () => {
    // Windows has no group to end, and is quick to give the id to another process.
    if (process.platform === 'win32') ending ??= Promise.resolve(unwatch(pid))
    void end()
  })
  return { end }
}
