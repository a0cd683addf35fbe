import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { readProcessTable } from './process-table.js'
import { markedOrphans, type TreeMark } from './tree-mark.js'

const POLL_MS = 25
const KILL_ROUNDS = 40

/**
 * Ends these processes, their groups, their descendants and the orphans with these marks.
 * They get `quietMs` to end by themselves, then SIGTERM, then after `graceMs` SIGKILL.
 * The tree is noted before this function first yields.
 */
export async function endTrees(roots: number[], graceMs = 2000, quietMs = 0, marks: TreeMark[] = []): Promise<void> {
  // To `kill`, 0 and negative numbers mean whole groups, the caller's among them.
  if (!roots.every((pid) => Number.isInteger(pid) && pid > 1)) throw new RangeError(`Not process ids: ${roots}`)
  if (process.platform === 'win32') return taskkill(roots)

  const known = new Set(roots)
  let members = liveMembers(known, marks)
  const waitForEnd = async (ms: number): Promise<void> => {
    const deadline = Date.now() + ms
    for (let pause = 4; members.length > 0 && Date.now() < deadline; pause = Math.min(pause * 1.5, POLL_MS)) {
      await sleep(pause)
      members = liveMembers(known, marks)
    }
  }
  await waitForEnd(quietMs)
  signal(members, 'SIGTERM')
  signal(members, 'SIGCONT') // A stopped process would not see the first signal.
  await waitForEnd(graceMs)
  for (let round = 0; round < KILL_ROUNDS && members.length > 0; round++) {
    signal(members, 'SIGKILL')
    await waitForEnd(POLL_MS)
  }
}

/** `known` only grows: a child that leads its own group loses its link to the tree when its parent ends. */
function liveMembers(known: Set<number>, marks: TreeMark[]): number[] {
  const table = readProcessTable()
  for (const pid of markedOrphans(table, marks)) known.add(pid)
  for (let size = 0; size !== known.size; ) {
    size = known.size
    for (const { pid, parent, group } of table) if (known.has(parent) || known.has(group)) known.add(pid)
  }
  return table.map(({ pid }) => pid).filter((pid) => known.has(pid) && pid !== process.pid)
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name)
    } catch {
      // It has ended by itself.
    }
  }
}

function taskkill(roots: number[]): Promise<void> {
  const args = ['/T', '/F', ...roots.flatMap((pid) => ['/PID', String(pid)])]
  return new Promise((resolve) => execFile('taskkill', args, { windowsHide: true }, () => resolve()))
}
