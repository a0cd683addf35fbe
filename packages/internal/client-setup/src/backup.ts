import { mkdir, mkdtemp } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { pathsIn, writePrivateFile } from '@sluice-mcp/user-files'
import type { Change } from './plan/draft.js'

export const backupsOf = (clientId: string, stateFolder: string): string => join(stateFolder, 'backups', clientId)

/** Copies the files that are about to change into a new private folder, and resolves with it. */
export async function backUp(changes: Change[], backups: string): Promise<string> {
  await mkdir(backups, { recursive: true, mode: 0o700 })
  const count = String(pathsIn(backups).length + 1).padStart(4, '0')
  const folder = await mkdtemp(join(backups, `${count}-${new Date().toISOString().slice(0, 10)}-`))
  for (const [position, { file, before }] of changes.entries()) {
    if (before !== undefined) await writePrivateFile(join(folder, `${position + 1}-${basename(file)}`), before)
  }
  const files = changes.map(({ file }) => file)
  await writePrivateFile(join(folder, 'files.json'), JSON.stringify({ version: 1, files }, null, 2))
  return folder
}
