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

/**
 * The processes that still run, on Linux and macOS. A zombie has ended and is left out.
 * Unset if they cannot be listed: macOS's `ps` is setuid, so a sandbox refuses to start it.
 */
export function readProcessTable(): ProcessRow[] | undefined {
  try {
    // Slim Linux images have no `ps`.
    const rows = process.platform === 'linux' ? readdirSync('/proc').flatMap(readProc) : readPs()
    return rows.some(({ pid }) => pid === process.pid) ? rows.filter(({ state }) => !state.startsWith('Z')) : undefined
  } catch {
    return undefined
  }
}

/** Adds the processes that descend from these, or are in the group of one. */
export function addDescendants(known: Set<number>, table: ProcessRow[]): void {
  for (let size = 0; size !== known.size; ) {
    size = known.size
    for (const { pid, parent, group } of table) if (known.has(parent) || known.has(group)) known.add(pid)
  }
}

/** When a child that has just been spawned started, or a little earlier, in the unit of `ProcessRow`. */
export function startTimeOf(pid: number): number {
  // `ps` rounds a start down to the second.
  return process.platform === 'linux' ? (readProc(String(pid))[0]?.startedAt ?? 0) : Date.now() - 2000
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

function readPs(): Row[] {
  const lines = ps('-A', '-o', 'pid=,stat=,ppid=,pgid=,lstart=').trim().split('\n')
  return lines.map((line) => {
    const [pid, state = '', parent, group, ...date] = line.trim().split(/\s+/)
    const startedAt = Date.parse(`${date.join(' ')} UTC`)
    return { pid: Number(pid), state, parent: Number(parent), group: Number(group), startedAt }
  })
}

export function ps(...args: string[]): string {
  // Dates must be in English. In the C locale, though, `ps` would escape the letters of a path that are not ASCII.
  const env = { LC_TIME: 'C', LC_CTYPE: 'UTF-8', TZ: 'UTC' }
  return execFileSync('/bin/ps', args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] })
}
