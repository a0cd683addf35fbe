import { ControllerError } from '../error.js'
import { isAllowed } from '../policy/folders.js'
import { readRecords, type SessionRecord } from '../state/session-records.js'
import type { ToolContext } from '../tool.js'
import type { OwnProcess } from './own-process.js'

/** What is left of a process that an earlier controller started, or whose output has been dropped. */
export interface FormerProcess {
  processId: string
  sessionId: string
  name: string | undefined
  status: 'exited' | 'elsewhere'
  turnCut: true | undefined
  costUsd: number
  note: string
}

/** A process of this controller. For one that is gone, the error says what became of it. */
export async function findProcess(processId: string, context: ToolContext): Promise<OwnProcess> {
  const own = context.table.find(processId, context.settings)
  if (own) return own
  const { note, ...facts } = await describeFormer(processId, context)
  throw new ControllerError('UNKNOWN_PROCESS', note, { facts })
}

/** The session of a process, whether or not that still runs. */
export async function findRecord(processId: string, { table, settings }: ToolContext): Promise<SessionRecord> {
  const record =
    table.find(processId, settings)?.record ??
    (await readRecords()).find(({ processIds }) => processIds.includes(processId))
  if (record && isAllowed(settings, record.folder)) return record
  throw new ControllerError('UNKNOWN_PROCESS', `Unknown processId "${processId}". See claude_list_processes.`)
}

export async function describeFormer(processId: string, context: ToolContext): Promise<FormerProcess> {
  const { table, settings } = context
  const { sessionId, name, costUsd, working, processIds } = await findRecord(processId, context)
  const live = (await table.liveSessions(settings)).find((session) => session.sessionId === sessionId)
  const facts = { processId, sessionId, name, costUsd, status: 'exited', turnCut: undefined } as const
  const read = `claude_read_transcript with sessionId ${sessionId}`
  const successor = table.live.find(({ session }) => session.pid === live?.pid)
  if (successor)
    return { ...facts, note: `Process ${processId} has ended. Its session goes on in process ${successor.processId}.` }
  if (live) {
    const status = processIds.at(-1) === processId ? 'elsewhere' : 'exited'
    return { ...facts, status, note: `Its session runs in pid ${live.pid}, outside this controller. Use ${read}.` }
  }
  if (!working) return { ...facts, note: `Process ${processId} has ended and its output is gone. Use ${read}.` }
  const resume = `To go on, use claude_resume_session with sessionId ${sessionId} and a prompt.`
  const advice = settings.keepRunning ? '' : ' With --keep-running, sessions outlive a restart of the controller.'
  return { ...facts, turnCut: true, note: `Process ${processId} has ended, and its turn was cut. ${resume}${advice}` }
}
