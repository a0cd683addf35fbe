// A process in a session of its own has no link to its tree once its parent has ended. But it still has the
// environment that it inherited, so a variable there says whose it is.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { ProcessRow } from './process-table.js'

export const TREE_MARK_VARIABLE = 'PROCESS_TREE_MARK'

/** Give it to a child as `TREE_MARK_VARIABLE`, and to `ownTree`. */
export const newTreeMark = (): string => randomUUID()

/** What is needed to find a tree's orphans. */
export interface TreeMark {
  value: string
  /** When its root started, as `ProcessRow` has it. No older process can belong to the tree. */
  since: number
}

/** The processes that carry one of these marks and have lost their parent. */
export function markedOrphans(table: ProcessRow[], marks: TreeMark[]): number[] {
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
      process.platform === 'linux'
        ? readFileSync(`/proc/${pid}/environ`)
        : execFileSync('/bin/ps', ['-Eww', '-o', 'command=', '-p', String(pid)])
    return marks.some(({ value }) => environment.includes(`${TREE_MARK_VARIABLE}=${value}`))
  } catch {
    return false // It has ended, or is another user's.
  }
}
