import { killLiveSession, listLiveSessions } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { ControllerError } from '../error.js'
import { allowedFolder } from '../policy/folders.js'
import { findProcess } from '../sessions/lookup.js'
import { ResultBatch, statusOf } from '../sessions/report.js'
import { defineTool } from '../tool.js'

export const killProcess = defineTool({
  name: 'claude_kill_process',
  description: 'End a Claude Code process and its children, by processId or OS pid.',
  effect: 'destructive',
  input: { processId: z.string().optional(), pid: z.int().optional() },
  async run({ processId, pid }, context) {
    const { settings, table } = context
    if ((processId === undefined) === (pid === undefined)) {
      throw new ControllerError('BAD_ARGUMENT', 'Give either processId or pid.')
    }
    const own =
      processId === undefined
        ? table.live.find(({ session }) => session.pid === pid)
        : await findProcess(processId, context)
    if (own) {
      await own.session.kill()
      return { ...statusOf(own), ...new ResultBatch().take(own) }
    }
    const other = (await listLiveSessions({ env: settings.env })).find((session) => session.pid === pid)
    if (!other) throw new ControllerError('NOT_ALLOWED', `pid ${pid} is not a live Claude Code process.`)
    allowedFolder(settings, other.cwd)
    await killLiveSession(other)
    return { pid, sessionId: other.sessionId, status: 'exited' }
  },
})
