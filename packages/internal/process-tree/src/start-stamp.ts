import { readFileSync } from 'node:fs'
import { readProcessTable, startTimeOf } from './posix/process-table.js'
import { readWindowsProcesses } from './windows/process-table.js'

export interface ProcessStart {
  /** In epoch milliseconds, to within a second or two. */
  time: number
  /** On Linux, the exact start in clock ticks since the boot. */
  ticks?: number
}

const MS_PER_TICK = 10

const listProcesses = async (): Promise<{ pid: number; startedAt: number }[] | undefined> =>
  process.platform === 'win32' ? readWindowsProcesses() : readProcessTable()

/** When each running process started, by its id. Unset where processes cannot be listed. */
export async function readProcessStarts(): Promise<Map<number, ProcessStart> | undefined> {
  const table = await listProcesses()
  if (!table) return undefined
  if (process.platform !== 'linux') return new Map(table.map(({ pid, startedAt }) => [pid, { time: startedAt }]))
  const bootTime = Number(/^btime (\d+)/m.exec(readFileSync('/proc/stat', 'utf8'))?.[1]) * 1000
  return new Map(table.map(({ pid, startedAt: ticks }) => [pid, { time: bootTime + ticks * MS_PER_TICK, ticks }]))
}

/** Tells this process from a later one with the same id. */
export const ownStartStamp = (): number => (process.platform === 'linux' ? startTimeOf(process.pid) : Date.now())

/** Leaves out those whose id now belongs to another process. Where processes cannot be listed, all stay. */
export async function withoutReusedIds<Stamped extends { pid: number; startStamp: number }>(
  stamped: Stamped[],
): Promise<Stamped[]> {
  const table = await listProcesses()
  if (!table) return stamped
  // Linux counts from the last boot, so an earlier start is another process too.
  const fits = (startedAt: number, stamp: number): boolean =>
    process.platform === 'linux' ? startedAt === stamp : startedAt <= stamp
  return stamped.filter(({ pid, startStamp }) =>
    table.some((row) => row.pid === pid && fits(row.startedAt, startStamp)),
  )
}
