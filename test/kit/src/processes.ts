import { execFileSync } from 'node:child_process'

export interface RunningProcess {
  pid: number
  parent: number
  rssMb: number
  command: string
}

/** Read with `ps`, apart from the code under test. Zombies have ended and are left out. */
function runningProcesses(): RunningProcess[] {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,stat=,comm='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, rss, , ...command]) => ({
      pid: Number(pid),
      parent: Number(parent),
      rssMb: Number(rss) / 1024,
      command: command.join(' '),
    }))
}

export const isRunning = (pid: number): boolean => runningProcesses().some((row) => row.pid === pid)

/** A process, first, and its descendants. */
export function processTree(pid: number): RunningProcess[] {
  const table = runningProcesses()
  const tree = table.filter((row) => row.pid === pid)
  for (const member of tree) tree.push(...table.filter((row) => row.parent === member.pid))
  return tree
}
