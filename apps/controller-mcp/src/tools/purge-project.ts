import { describeTranscript, isInside } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { ControllerError } from '../error.js'
import { allowedFolder } from '../policy/folders.js'
import { subcommand } from '../subcommand.js'
import { defineTool, type ToolContext } from '../tool.js'

export const purgeProject = defineTool({
  name: 'claude_purge_project',
  description: "Delete Claude Code's transcripts and state for a folder and those below it. A dry run until confirm.",
  effect: 'destructive',
  input: { path: z.string().min(1), confirm: z.boolean().optional() },
  async run({ path, confirm }, context) {
    const folder = allowedFolder(context.settings, path)
    const livePids = await pidsUsing(folder, context)
    const obstacle = livePids.length > 0 ? `Sessions are live there (pid ${livePids.join(', ')}). End them first.` : ''
    if (confirm && obstacle) throw new ControllerError('SESSION_LIVE', obstacle)
    const output = await subcommand(['purge', confirm ? '--yes' : '--dry-run', '--', folder], context)
    return confirm
      ? { deleted: true, output }
      : { deleted: false, output, next: obstacle || 'Repeat with confirm: true.' }
  },
})

/** A session that was resumed in another folder still writes to the transcript in its first. */
async function pidsUsing(folder: string, { table, settings }: ToolContext): Promise<number[]> {
  const pids: number[] = []
  for (const { pid, sessionId, cwd } of await table.liveSessions()) {
    // There is none before the first message.
    const transcript = await describeTranscript(sessionId, { env: settings.env }).catch(() => undefined)
    if (isInside(folder, cwd) || isInside(folder, transcript?.cwd ?? cwd)) pids.push(pid)
  }
  return pids
}
