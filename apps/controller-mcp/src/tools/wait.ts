import { waitFor } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import type { Tracked } from '../sessions/process-table.js'
import { progressRelay, statusOf, unlessEmpty } from '../sessions/report.js'
import { defineTool, timeoutMs } from '../tool.js'

// Many clients give up on a call after 60 s.
const DEFAULT_TIMEOUT_MS = 50_000

export const wait = defineTool({
  name: 'claude_wait',
  description:
    'Wait until any (or all) of the processes is idle, has exited or has requests for claude_respond. Returns their answers.',
  effect: 'read-only',
  input: { processIds: z.array(z.string()).min(1), all: z.boolean().optional(), timeoutMs },
  async run({ processIds, all, timeoutMs = DEFAULT_TIMEOUT_MS }, call) {
    const processes = [...new Set(processIds)].map((processId) => call.table.get(processId))
    const sessions = processes.map(({ session }) => session)
    const relay = progressRelay(call)
    for (const session of sessions) session.on('event', relay)
    try {
      const inTime = await waitFor(sessions, { all, timeoutMs, signal: call.signal })
      return { timedOut: !inTime || undefined, processes: processes.map(handOver) }
    } finally {
      for (const session of sessions) session.off('event', relay)
    }
  },
})

/** Every result since the last wait. A process that is at rest with nothing new repeats its last. */
function handOver(tracked: Tracked): object {
  const { session, unreported, latest } = tracked
  const repeats = unreported.length === 0 && latest && ['idle', 'exited'].includes(session.state.status)
  return { ...statusOf(tracked), results: repeats ? [latest] : unlessEmpty(unreported.splice(0)) }
}
