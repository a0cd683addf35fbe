import { readFileSync } from 'node:fs'
import { TREE_MARK_VARIABLE, type Tree, type TreeMark } from '../tree.js'
import { type ProcessRow, ps } from './process-table.js'

/** The processes that carry the mark of one of these trees and have lost their parent. */
export function markedOrphans(table: ProcessRow[], trees: Tree[]): number[] {
  const marks = trees.flatMap(({ mark }) => mark ?? [])
  const adopters = ancestorsOf(process.pid, table)
  const since = Math.min(...marks.map((mark) => mark.since))
  const orphans = table.filter(({ parent, startedAt }) => adopters.has(parent) && startedAt >= since)
  return orphans.map(({ pid }) => pid).filter((pid) => carriesMark(pid, marks))
}

/** An orphan goes to process 1, or to an ancestor that has asked for orphans, as a user's systemd does. */
function ancestorsOf(pid: number, table: ProcessRow[]): Set<number> {
  const ancestors = new Set([1, pid])
  for (const ancestor of ancestors) ancestors.add(table.find((row) => row.pid === ancestor)?.parent ?? 1)
  return ancestors
}

function carriesMark(pid: number, marks: TreeMark[]): boolean {
  try {
    const environment =
      process.platform === 'linux' ? readFileSync(`/proc/${pid}/environ`) : ps('-Eww', '-o', 'command=', '-p', `${pid}`)
    return marks.some(({ value }) => environment.includes(`${TREE_MARK_VARIABLE}=${value}`))
  } catch {
    return false // It has ended, or is another user's.
  }
}
