import type { Writable } from 'node:stream'
import { endKnownTrees } from './end-trees.js'
import { startTimeOf } from './posix/process-table.js'
import { type Ending, GRACE_MS, type Tree } from './tree.js'
import { unwatch, watch } from './watchdog.js'

/** Spawn with these, so that the child leads a process group that holds whatever it starts. */
export const treeSpawnOptions = { detached: process.platform !== 'win32', windowsHide: true } as const

export interface OwnedTree {
  /**
   * Ends the child and all it started. With `quietMs`, its input is closed, and they get that long to end by themselves.
   * Then comes SIGTERM, and after `graceMs` SIGKILL. Later calls wait for the first.
   */
  end(graceMs?: number, quietMs?: number): Promise<void>
}

interface Child {
  pid?: number | undefined
  stdin?: Writable | null
  once(event: 'exit', listener: () => void): unknown
}

/**
 * Ties a child's tree to this process: it ends when asked, when the child exits, or when this process dies.
 * With the `mark` that the child was given, so do the processes that have left the tree.
 */
export function ownTree(child: Child, mark?: string): OwnedTree {
  const { pid } = child
  if (pid === undefined) return { end: async () => {} }

  const tree: Tree = {
    root: pid,
    seenAt: Date.now(),
    mark: mark ? { value: mark, since: startTimeOf(pid) } : undefined,
  }
  let ended: Promise<void> | undefined
  function end(ending: Ending): Promise<void> {
    ended ??= endKnownTrees([tree], ending).finally(() => unwatch(tree))
    return ended
  }
  watch(tree)
  child.once('exit', () => void end({ graceMs: GRACE_MS, quietMs: 0 }))
  return { end: (graceMs = GRACE_MS, quietMs = 0) => end(endingOf(child, graceMs, quietMs)) }
}

function endingOf({ stdin }: Child, graceMs: number, quietMs: number): Ending {
  const closeInput = (): void => void stdin?.end()
  if (quietMs > 0) return { graceMs, quietMs, closeInput }
  if (process.platform !== 'win32') return { graceMs, quietMs }
  // Windows has no SIGTERM, so the end of input takes its place. A child without input cannot be told, and would work on.
  return { graceMs: stdin?.writable ? graceMs : 0, quietMs, closeInput }
}
