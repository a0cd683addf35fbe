import { readProcessTable, startTimeOf } from './posix/process-table.js'
import { readWindowsProcesses } from './windows/process-table.js'

/** Tells this process from a later one with the same id. */
export const ownStartStamp = (): number => (process.platform === 'linux' ? startTimeOf(process.pid) : Date.now())

/** Leaves out those whose id now belongs to another process. Where processes cannot be listed, all stay. */
export async function withoutReusedIds<Stamped extends { pid: number; startStamp: number }>(
  stamped: Stamped[],
): Promise<Stamped[]> {
  const table = process.platform === 'win32' ? await readWindowsProcesses() : readProcessTable()
  if (!table) return stamped
  // Linux counts from the last boot, so an earlier start is another process too.
  const fits = (startedAt: number, stamp: number): boolean =>
    process.platform === 'linux' ? startedAt === stamp : startedAt <= stamp
  return stamped.filter(({ pid, startStamp }) =>
    table.some((row) => row.pid === pid && fits(row.startedAt, startStamp)),
  )
}
