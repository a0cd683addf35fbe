import { waitFor } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import type { OwnProcess } from '../sessions/process-table.js'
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
  async run({ processIds, all, timeoutMs = DEFAULT_TIMEOUT_MS }, context) {
    const processes = [...new Set(processIds)].map((processId) => context.table.get(processId))
    // Otherwise the first to finish would end each later wait for the others at once.
    const awaited = processes.filter((own) => !isAlreadyReported(own))
    const sessions = (awaited.length > 0 ? awaited : processes).map(({ session }) => session)
    const relay = progressRelay(context)
    for (const session of sessions) session.on('event', relay)
    try {
      const inTime = await waitFor(sessions, { all, timeoutMs, signal: context.signal })
      const repeat = processes.every(isAlreadyReported)
      return { timedOut: !inTime || undefined, processes: processes.map((own) => takeResults(own, repeat)) }
    } finally {
      for (const session of sessions) session.off('event', relay)
    }
  },
})

const isAlreadyReported = ({ session: { state }, unreported, reportedStatus }: OwnProcess): boolean =>
  unreported.length === 0 && state.status === reportedStatus && ['idle', 'exited'].includes(state.status)

/** Every result since the last wait. With `repeat`, the last one again, for a caller who has lost it. */
function takeResults(own: OwnProcess, repeat: boolean): object {
  const { session, unreported, latest } = own
  own.reportedStatus = session.state.status
  return { ...statusOf(own), results: repeat && latest ? [latest] : unlessEmpty(unreported.splice(0)) }
}
