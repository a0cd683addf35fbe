import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathsIn, writePrivateFile } from '@sluice-mcp/user-files'
import type { FileChange } from './plan/draft.js'

const INDEX = 'files.json'
const LATEST_KEPT = 3

export const backupsOf = (clientId: string, stateFolder: string): string => join(stateFolder, 'backups', clientId)

/** Copies the files that are about to change into a new private folder, and resolves with it. */
export async function backUp(changes: FileChange[], backups: string): Promise<string> {
  await mkdir(backups, { recursive: true, mode: 0o700 })
  const numbers = pathsIn(backups).map((path) => Number.parseInt(basename(path), 10) || 0)
  const count = String(Math.max(0, ...numbers) + 1).padStart(4, '0')
  const folder = await mkdtemp(join(backups, `${count}-${new Date().toISOString().slice(0, 10)}-`))
  for (const [position, { file, before }] of changes.entries()) {
    if (before !== undefined) await writePrivateFile(join(folder, `${position + 1}-${basename(file)}`), before)
  }
  const files = changes.map(({ file }) => file)
  await writePrivateFile(join(folder, INDEX), JSON.stringify({ version: 1, files }, null, 2))
  return folder
}

/** Backups may hold keys, so only the first and the latest stay. Those of version 0.1.0 have no index, and all stay. */
export async function pruneBackups(backups: string): Promise<void> {
  const indexed = pathsIn(backups).filter((folder) => existsSync(join(folder, INDEX)))
  for (const folder of indexed.slice(1, -LATEST_KEPT)) await rm(folder, { recursive: true, force: true })
}
