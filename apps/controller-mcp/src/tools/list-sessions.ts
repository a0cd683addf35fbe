import { listLiveSessions } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { isAllowed } from '../policy/folders.js'
import { count, defineTool } from '../tool.js'
import { transcriptFilter, transcriptPage } from '../transcripts.js'

export const listSessions = defineTool({
  name: 'claude_list_sessions',
  description:
    'List live Claude Code sessions, whoever started them, and the newest transcripts of all projects or cwd.',
  effect: 'read-only',
  input: { cwd: z.string().optional(), limit: count(10_000) },
  async run({ cwd, limit }, context) {
    const filter = transcriptFilter(context, cwd)
    const live = (await listLiveSessions({ env: context.settings.env }))
      .filter((session) => isAllowed(context.settings, session.cwd) && (filter.cwd ?? session.cwd) === session.cwd)
      .map((session) => ({
        processId: context.table.live.find((own) => own.session.pid === session.pid)?.processId,
        ...session,
        startedAt: new Date(session.startedAt),
      }))
    return { live, ...(await transcriptPage(filter, { limit })) }
  },
})
