import { describeTranscript, isInside } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { ControllerError } from '../error.js'
import { projectFolder } from '../policy/folders.js'
import { dropRecords, readRecords } from '../state/session-records.js'
import { subcommand } from '../subcommand.js'
import { defineTool, type ToolContext } from '../tool.js'

export const purgeProject = defineTool({
  name: 'claude_purge_project',
  description: "Delete Claude Code's transcripts and state for a folder and those below it. A dry run until confirm.",
  effect: 'destructive',
  input: { path: z.string().min(1), confirm: z.boolean().optional() },
  async run({ path, confirm }, context) {
    const folder = projectFolder(context.settings, path)
    const livePids = await pidsUsing(folder, context)
    const obstacle = livePids.length > 0 ? `Sessions are live there (pid ${livePids.join(', ')}). End them first.` : ''
    if (confirm && obstacle) throw new ControllerError('SESSION_LIVE', obstacle)
    const output = await subcommand(['purge', confirm ? '--yes' : '--dry-run', '--', folder], context)
    if (!confirm) return { deleted: false, output, next: obstacle || 'Repeat with confirm: true.' }
    const records = (await readRecords()).filter((record) => isInside(folder, record.folder))
    await dropRecords(records, context.settings.env)
    return { deleted: true, output }
  },
})

/** A session that was resumed in another folder still writes to the transcript in its first. */
async function pidsUsing(folder: string, { table, settings }: ToolContext): Promise<number[]> {
  const pids: number[] = []
  for (const { pid, sessionId, cwd } of await table.liveSessions(settings)) {
    // There is none before the first message.
    const transcript = await describeTranscript(sessionId, { env: settings.env }).catch(() => undefined)
    if (isInside(folder, cwd) || isInside(folder, transcript?.cwd ?? cwd)) pids.push(pid)
  }
  return pids
}
