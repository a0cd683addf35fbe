import { waitFor } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { describeFormer } from '../sessions/lookup.js'
import { OwnProcess } from '../sessions/own-process.js'
import { progressRelay, ResultBatch, statusOf } from '../sessions/report.js'
import { CLIENT_PATIENCE_MS, defineTool, milliseconds, type ToolContext } from '../tool.js'

export const wait = defineTool({
  name: 'claude_wait',
  description:
    'Wait until any (or all) of the processes is idle, has exited or has requests for claude_respond. Returns their answers.',
  effect: 'read-only',
  input: { processIds: z.array(z.string()).min(1), all: z.boolean().optional(), timeoutMs: milliseconds },
  async run({ processIds, all, timeoutMs = CLIENT_PATIENCE_MS }, context) {
    const named = await Promise.all(
      [...new Set(processIds)].map(
        (processId) => context.table.find(processId, context.settings) ?? describeFormer(processId, context),
      ),
    )
    const processes = named.filter((one) => one instanceof OwnProcess)
    const inTime = processes.length === 0 || (await waitForNews(processes, { all, timeoutMs }, context))
    await Promise.all(processes.map(({ session }) => session.refreshUsage()))
    // Nobody would get the results, and the next wait would pass over them.
    context.signal.throwIfAborted()
    // With nothing left to wait for, the last results come again, for a caller who has lost them.
    const repeat = processes.every(isAlreadyReported)
    const batch = new ResultBatch()
    const report = (own: OwnProcess): object => ({
      ...statusOf(own),
      ...(repeat && own.latest ? { results: [own.latest] } : batch.take(own)),
    })
    return {
      timedOut: !inTime || undefined,
      processes: named.map((one) => (one instanceof OwnProcess ? report(one) : one)),
    }
  },
})

async function waitForNews(
  processes: OwnProcess[],
  options: { all: boolean | undefined; timeoutMs: number },
  context: ToolContext,
): Promise<boolean> {
  // Otherwise the first to finish would end each later wait for the others at once.
  const awaited = processes.filter((own) => !isAlreadyReported(own))
  const sessions = (awaited.length > 0 ? awaited : processes).map(({ session }) => session)
  const relay = progressRelay(context)
  for (const session of sessions) session.on('event', relay)
  try {
    return await waitFor(sessions, { ...options, signal: context.signal })
  } finally {
    for (const session of sessions) session.off('event', relay)
  }
}

/** A process that was idle and has since ended, as a one-shot does, has nothing new to tell. */
const isAlreadyReported = ({ session: { state }, unreported, reportedStatus }: OwnProcess): boolean =>
  unreported.length === 0 && [state.status, reportedStatus].every((status) => status === 'idle' || status === 'exited')
