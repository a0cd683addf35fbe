import { describeTranscript, type LiveSession, listLiveSessions } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { isAllowed } from '../policy/folders.js'
import { count, defineTool, type ToolContext } from '../tool.js'
import { transcriptFilter, transcriptPage } from '../transcripts.js'

export const listSessions = defineTool({
  name: 'claude_list_sessions',
  description:
    'List live Claude Code sessions, whoever started them, and the newest transcripts of all projects or cwd.',
  effect: 'read-only',
  input: { cwd: z.string().optional(), limit: count(10_000) },
  async run({ cwd, limit }, context) {
    const filter = transcriptFilter(context, { cwd })
    const live = await listLiveSessions({ env: context.settings.env, cwd: filter.cwd })
    const allowed = live.filter((session) => isAllowed(context.settings, session.cwd))
    return {
      live: await Promise.all(allowed.map((session) => showLive(session, context))),
      ...(await transcriptPage(context, filter, { limit })),
    }
  },
})

/** The name in a pid file is made up from the folder's, unless somebody gave one. */
async function showLive(session: LiveSession, { table, settings }: ToolContext): Promise<object> {
  const own = table.live.find((process) => process.session.pid === session.pid)
  const transcript = await describeTranscript(session.sessionId, { env: settings.env }).catch(() => undefined)
  const name = own?.name ?? transcript?.title ?? (transcript?.preview || session.name)
  return { processId: own?.processId, ...session, name, startedAt: new Date(session.startedAt) }
}
