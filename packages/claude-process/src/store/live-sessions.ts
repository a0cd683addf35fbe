import { join } from 'node:path'
import { endTrees, readProcessStarts } from '@sluice-mcp/process-tree'
import * as z from 'zod'
import { type SpawnOptions, workingFolder } from '../cli/spawn.js'
import { ClaudeError } from '../error.js'
import { isInProject, worktreesOf } from '../git/worktree.js'
import { readLeniently } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import { findStore, namesIn } from './location.js'
import { isPidInUse, stateOfWriter } from './process-identity.js'

const pidFileSchema = z.object({
  pid: z.int().min(2),
  sessionId: z.string(),
  cwd: z.string(),
  startedAt: z.number(),
  procStart: z.string().optional(),
  name: z.string().optional(),
  status: z.string().optional(),
  entrypoint: z.string().optional(),
})

export interface LiveSession extends Omit<z.infer<typeof pidFileSchema>, 'procStart'> {
  /** The system does not tell when its pid's process started, so that may by now be another program. */
  unverified?: true
}

/** Every running Claude Code process of this store or of the project at `cwd`, whoever started it. */
export async function listLiveSessions(options: SpawnOptions = {}): Promise<LiveSession[]> {
  refuseUnknown(options, ['cwd', 'env'])
  const cwd = options.cwd === undefined ? undefined : workingFolder(options)
  const worktrees = cwd && worktreesOf(cwd)
  const folder = join(findStore({ env: options.env }).folder, 'sessions')
  const listed = namesIn(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .flatMap((name) => readLeniently(pidFileSchema, join(folder, name)) ?? [])
    .filter((session) => cwd === undefined || isInProject(session.cwd, cwd, worktrees))
    // A killed process leaves its pid file behind.
    .filter(({ pid }) => isPidInUse(pid))
  if (listed.length === 0) return []
  const starts = await readProcessStarts()
  return listed.flatMap((pidFile): LiveSession[] => {
    const { procStart: _, ...session } = pidFile
    const state = stateOfWriter(pidFile, starts)
    if (state === 'ended') return []
    return [state === 'unknown' ? { ...session, unverified: true } : session]
  })
}

/** Ends a session that `listLiveSessions` has just given, and all that it started. */
export async function killLiveSession({ pid, unverified }: LiveSession): Promise<void> {
  if (unverified) {
    const message = `Processes cannot be listed here, so pid ${pid} may be another program. The user must end it.`
    throw new ClaudeError('UNVERIFIED_PROCESS', message)
  }
  await endTrees([pid])
}
