import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'

export interface ProcessRow {
  pid: number
  parent: number
  group: number
}

/** The processes that still run, on Linux and macOS. A zombie has ended and is left out. */
export function readProcessTable(): ProcessRow[] {
  // Slim Linux images have no `ps`.
  const rows = process.platform === 'linux' ? readProc() : readPs()
  return rows
    .filter(([, state]) => state !== undefined && !state.startsWith('Z'))
    .map(([pid, , parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }))
}

function readProc(): string[][] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
        return [pid, ...stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3)]
      } catch {
        return [pid] // It ended after the folder was listed.
      }
    })
}

function readPs(): string[][] {
  return execFileSync('/bin/ps', ['-A', '-o', 'pid=,stat=,ppid=,pgid='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
}
