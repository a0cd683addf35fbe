// Windows is quick to reuse an id, so an id alone never says that a process is ours: its start time must fit too.
import type { Tree } from '../tree.js'
import type { WindowsProcess } from './process-table.js'

type Member = Pick<WindowsProcess, 'pid' | 'startedAt'>

/** A root may have started this long before its owner noted the time. */
const SPAWN_MS = 250
/** Two readings of the system's clock may differ by a tick. */
const TICK_MS = 20

/** The root's own row, or for one that has ended, what stands in for it. */
export function rootOf({ root, seenAt }: Tree, table: WindowsProcess[]): Member {
  const running = table.find(({ pid, startedAt }) => pid === root && startedAt <= seenAt + TICK_MS)
  return running ?? { pid: root, startedAt: seenAt - SPAWN_MS }
}

/** Those of the known processes that still run, and the descendants of all of them. */
export function liveMembers(known: Member[], table: WindowsProcess[]): WindowsProcess[] {
  const rows = new Map(table.map((row) => [row.pid, row]))
  const members = new Set<WindowsProcess>()
  const toVisit = [...known]
  for (const { pid, startedAt } of toVisit) {
    const holder = rows.get(pid)
    const isRunning = holder?.startedAt === startedAt
    if (isRunning) members.add(holder)
    const reusedAt = holder && !isRunning ? holder.startedAt : Number.POSITIVE_INFINITY
    const children = table.filter((row) => row.parent === pid && row.startedAt >= startedAt && row.startedAt < reusedAt)
    toVisit.push(...children.filter((child) => !members.has(child)))
  }
  return [...members]
}
