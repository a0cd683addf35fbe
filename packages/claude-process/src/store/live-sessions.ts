import { join } from 'node:path'
import { endTrees } from '@sluice-mcp/process-tree'
import * as z from 'zod'
import { readLeniently } from '../json.js'
import { findStore, namesIn, type StoreOptions } from './location.js'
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

/** Every running Claude Code process of this store, whoever started it. A killed one leaves its pid file behind. */
export async function listLiveSessions(options: StoreOptions = {}): Promise<LiveSession[]> {
  const folder = join(findStore(options).folder, 'sessions')
  const listed = namesIn(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .flatMap((name) => readLeniently(pidFileSchema, join(folder, name)) ?? [])
  const live = await Promise.all(listed.map(isSameProcess))
  return listed.filter((_, index) => live[index]).map(({ procStart: _, ...session }) => session)
}

/** Ends a session that `listLiveSessions` has just given, and all that it started. */
export const killLiveSession = ({ pid }: LiveSession): Promise<void> => endTrees([pid])
