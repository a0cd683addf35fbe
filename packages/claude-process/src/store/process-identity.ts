import { readFile } from 'node:fs/promises'
import { readWindowsProcesses } from '@sluice-mcp/process-tree'

interface PidFile {
  pid: number
  /** When the CLI wrote its pid file. */
  startedAt: number
  /** On Linux, the start time in clock ticks. */
  procStart?: string | undefined
}

const CLOCK_SLACK_MS = 2000
const LONGEST_START_MS = 10 * 60_000

/** Pids are reused, so the process that has this one must also have started when the pid file says. */
export async function isSameProcess({ pid, startedAt, procStart }: PidFile): Promise<boolean> {
  try {
    process.kill(pid, 0)
    if (process.platform === 'linux' && procStart) {
      const stat = await readFile(`/proc/${pid}/stat`, 'utf8')
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      return fields[0] !== 'Z' && fields[19] === procStart
    }
    const lead = startedAt - (await startTime(pid))
    return lead > -CLOCK_SLACK_MS && lead < LONGEST_START_MS
  } catch {
    return false
  }
}

async function startTime(pid: number): Promise<number> {
  if (process.platform === 'win32') {
    const table = await readWindowsProcesses()
    return table?.find((row) => row.pid === pid)?.startedAt ?? Number.NaN
  }
  const { execa } = await import('execa')
  const { stdout } = await execa('/bin/ps', ['-o', 'lstart=', '-p', `${pid}`], { env: { LC_ALL: 'C', TZ: 'UTC' } })
  return Date.parse(`${stdout} UTC`)
}
