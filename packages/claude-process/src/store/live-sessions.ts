import { join } from 'node:path'
import { endTrees } from '@sluice-mcp/process-tree'
import * as z from 'zod'
import { type SpawnOptions, workingFolder } from '../cli/spawn.js'
import { isInProject, worktreesOf } from '../git/worktree.js'
import { readLeniently } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import { findStore, namesIn } from './location.js'
import { isSameProcess } from './process-identity.js'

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

export type LiveSession = Omit<z.infer<typeof pidFileSchema>, 'procStart'>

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
  const live = await Promise.all(listed.map(isSameProcess))
  return listed.filter((_, index) => live[index]).map(({ procStart: _, ...session }) => session)
}

/** Ends a session that `listLiveSessions` has just given, and all that it started. */
export const killLiveSession = ({ pid }: LiveSession): Promise<void> => endTrees([pid])
