import { setTimeout as sleep } from 'node:timers/promises'
import { isAlive, signalAll } from '../signals.js'
import type { Ending, Tree } from '../tree.js'
import { waitForEnd } from '../wait-for-end.js'
import { liveMembers, rootOf } from './members.js'
import { readWindowsProcesses, type WindowsProcess } from './process-table.js'
import { runSystemProgram } from './run-system-program.js'

/** A client kills a server two seconds after it closed its input. A slow PowerShell must not use them up. */
const NOTING_MS = 750
const KILL_ROUNDS = 3
const KILL_WAIT_MS = 1000

const alive = (pids: number[]): number[] => pids.filter(isAlive)
const idsOf = (members: WindowsProcess[]): number[] =>
  members.map(({ pid }) => pid).filter((pid) => pid !== process.pid)

/** Ends the roots and their descendants, also where a root has gone: with its owner, Windows kills it at once. */
export async function endWindowsTrees(trees: Tree[], { graceMs, quietMs, closeInput }: Ending): Promise<void> {
  const runningRoots = alive(trees.map(({ root }) => root))
  const reading = readWindowsProcesses()
  await Promise.race([reading, sleep(NOTING_MS, undefined, { ref: false })])
  closeInput?.()
  const table = await reading
  if (!table) return endWithoutTable(runningRoots, quietMs + graceMs)

  const roots = trees.map((tree) => rootOf(tree, table))
  let members = liveMembers(roots, table)
  let left = await waitForEnd(idsOf(members), quietMs + graceMs, alive)
  for (let round = 0; round < KILL_ROUNDS && left.length > 0; round++) {
    // They may have started more processes since.
    const latest = await readWindowsProcesses()
    if (!latest) return endWithoutTable(left, 0)
    members = liveMembers(members, latest)
    signalAll(idsOf(members), 'SIGKILL')
    left = await waitForEnd(idsOf(members), KILL_WAIT_MS, alive)
  }
}

/** `taskkill` finds the descendants of a process only while that still runs. */
async function endWithoutTable(roots: number[], waitMs: number): Promise<void> {
  const left = await waitForEnd(alive(roots), waitMs, alive)
  if (left.length === 0) return
  await runSystemProgram('taskkill.exe', ['/T', '/F', ...left.flatMap((pid) => ['/PID', String(pid)])])
  signalAll(left, 'SIGKILL')
}
