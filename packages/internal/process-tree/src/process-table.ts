import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'

export interface ProcessRow {
  pid: number
  parent: number
  group: number
  /** Larger for a later process. Its unit depends on the system. */
  startedAt: number
}

type Row = ProcessRow & { state: string }

/** Counted from the field after the command's name. */
const START_TIME_FIELD = 19

/** The processes that still run, on Linux and macOS. A zombie has ended and is left out. */
export function readProcessTable(): ProcessRow[] {
  // Slim Linux images have no `ps`.
  const rows = process.platform === 'linux' ? readdirSync('/proc').flatMap(readProc) : readPs(['-A'])
  return rows.filter(({ state }) => !state.startsWith('Z'))
}

/** Of a child that has not been waited for yet, on Linux and macOS. */
export function startTimeOf(pid: number): number {
  const [row] = process.platform === 'linux' ? readProc(String(pid)) : readPs(['-p', String(pid)])
  return row?.startedAt ?? 0
}

function readProc(name: string): Row[] {
  if (!/^\d+$/.test(name)) return []
  try {
    const stat = readFileSync(`/proc/${name}/stat`, 'utf8')
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state = '', parent, group] = fields
    const startedAt = Number(fields[START_TIME_FIELD])
    return [{ pid: Number(name), state, parent: Number(parent), group: Number(group), startedAt }]
  } catch {
    return [] // It ended after the folder was listed.
  }
}

function readPs(selection: string[]): Row[] {
  const columns = ['-o', 'pid=,stat=,ppid=,pgid=,lstart=']
  const text = execFileSync('/bin/ps', [...selection, ...columns], { encoding: 'utf8', env: { LC_ALL: 'C' } })
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const [pid, state = '', parent, group, ...date] = line.trim().split(/\s+/)
      const startedAt = Date.parse(date.join(' '))
      return { pid: Number(pid), state, parent: Number(parent), group: Number(group), startedAt }
    })
}
