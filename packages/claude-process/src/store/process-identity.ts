import type { ProcessStart } from '@sluice-mcp/process-tree'

interface PidFile {
  pid: number
  /** When the CLI wrote its pid file. */
  startedAt: number
  /** On Linux, the start time in clock ticks. */
  procStart?: string | undefined
}

const CLOCK_SLACK_MS = 2000
const LONGEST_START_MS = 10 * 60_000

/**
 * Whether the process that wrote a pid file still runs. Pids are reused, so it must also have started when the file
 * says. Without `starts`, as where a sandbox refuses `ps`, that is unknown.
 */
export function stateOfWriter(
  { pid, startedAt, procStart }: PidFile,
  starts: Map<number, ProcessStart> | undefined,
): 'running' | 'ended' | 'unknown' {
  if (!starts) return 'unknown'
  const start = starts.get(pid)
  if (!start) return 'ended'
  if (procStart && start.ticks !== undefined) return procStart === `${start.ticks}` ? 'running' : 'ended'
  const lead = startedAt - start.time
  return lead > -CLOCK_SLACK_MS && lead < LONGEST_START_MS ? 'running' : 'ended'
}

/** Also by a process that we may not signal. */
export function isPidInUse(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
