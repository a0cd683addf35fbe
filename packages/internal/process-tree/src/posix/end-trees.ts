import { isAlive, signalAll } from '../signals.js'
import type { Ending, Tree } from '../tree.js'
import { POLL_MS, waitForEnd } from '../wait-for-end.js'
import { markedOrphans } from './marked-orphans.js'
import { addDescendants, readProcessTable } from './process-table.js'

const KILL_ROUNDS = 40

/** Ends the roots, their groups, their descendants and their marked orphans: SIGTERM first, then SIGKILL. */
export async function endPosixTrees(trees: Tree[], { graceMs, quietMs, closeInput }: Ending): Promise<void> {
  const known = new Set(trees.map(({ root }) => root))
  const alive = (): number[] => liveMembers(known, trees)
  let members = alive()
  closeInput?.()
  members = await waitForEnd(members, quietMs, alive)
  signalAll(members, 'SIGTERM')
  signalAll(members, 'SIGCONT') // A stopped process would not see the first signal.
  members = await waitForEnd(members, graceMs, alive)
  for (let round = 0; round < KILL_ROUNDS && members.length > 0; round++) {
    signalAll(members, 'SIGKILL')
    members = await waitForEnd(members, POLL_MS, alive)
  }
}

/** `known` only grows: a child that leads its own group loses its link to the tree when its parent ends. */
function liveMembers(known: Set<number>, trees: Tree[]): number[] {
  const table = readProcessTable()
  // Without a list of processes, each known one stands for the group that it leads, or else for itself.
  if (!table) return [...known].flatMap((pid) => [-pid, pid].find(isAlive) ?? [])

  for (const pid of markedOrphans(table, trees)) known.add(pid)
  addDescendants(known, table)
  return table.map(({ pid }) => pid).filter((pid) => known.has(pid) && pid !== process.pid)
}
