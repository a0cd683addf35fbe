import { endPosixTrees } from './posix/end-trees.js'
import { type Ending, GRACE_MS, type Tree } from './tree.js'
import { endWindowsTrees } from './windows/end-trees.js'

/** Ends these running processes, which another program started, and all that they started. */
export function endTrees(roots: number[]): Promise<void> {
  const trees = roots.map((root) => ({ root, seenAt: Date.now() }))
  // Windows has no way to ask them.
  return endKnownTrees(trees, { graceMs: process.platform === 'win32' ? 0 : GRACE_MS, quietMs: 0 })
}

export async function endKnownTrees(trees: Tree[], ending: Ending): Promise<void> {
  const roots = trees.map(({ root }) => root)
  // To `kill`, 0 and negative numbers mean whole groups, the caller's among them.
  if (!roots.every((pid) => Number.isInteger(pid) && pid > 1)) throw new RangeError(`Not process ids: ${roots}`)
  return process.platform === 'win32' ? endWindowsTrees(trees, ending) : endPosixTrees(trees, ending)
}
