// Version 0.1.0 moved a client's servers into a config of Sluice's, behind one entry, and kept a journal of each run.
import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { pathsIn, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'

/** One list of servers and the gateway's config, as texts, before and after. */
const moveSchema = z.object({
  scope: z.enum(['user', 'local', 'project']),
  project: z.string().optional(),
  file: z.string(),
  path: z.array(z.string()),
  gateway: z.object({ name: z.string(), config: z.string() }),
  servers: z.object({ before: z.string(), after: z.string() }),
  config: z.object({ before: z.string().optional(), after: z.string() }),
})
const journalSchema = z.object({
  version: z.literal(1, { error: 'this record is of another version of Sluice' }),
  moves: z.array(moveSchema),
})

export type Move = z.infer<typeof moveSchema>

const openJournals = (backups: string): string[] =>
  pathsIn(backups)
    .map((run) => join(run, 'moves.json'))
    .filter((file) => existsSync(file))

/** Those not yet taken back, the newest first. */
export const readMoves = (backups: string): Move[] =>
  openJournals(backups)
    .flatMap((file) => readJsonFile(file, journalSchema).moves)
    .reverse()

export async function closeJournals(backups: string): Promise<void> {
  for (const file of openJournals(backups).reverse()) await rename(file, file.replace(/moves\.json$/, 'undone.json'))
}
