import { hash } from 'node:crypto'
import { readdir, rm, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import type { Shell } from '../shell/shell.js'

const KEPT_MS = 7 * 24 * 3600_000

/** Returns the file's path. Its name comes from its content, so that a server cannot choose it. */
export async function saveBinary(
  base64: string,
  mimeType: string,
  shell: Shell,
  folder: string | undefined,
): Promise<string> {
  const { default: mime } = await import('mime/lite')
  const bytes = Buffer.from(base64, 'base64')
  const name = `${hash('sha256', bytes).slice(0, 16)}.${mime.getExtension(mimeType) ?? 'bin'}`
  if (folder !== undefined) {
    await shell.save(join(folder, name), bytes)
    return resolve(shell.cwd, folder, name)
  }
  const cache = join(sluiceFolders().cache, 'files')
  await writePrivateFile(join(cache, name), bytes)
  await dropOld(cache).catch(() => {}) // Another command may be doing the same.
  return join(cache, name)
}

async function dropOld(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (Date.now() - (await stat(join(folder, name))).mtimeMs > KEPT_MS) await rm(join(folder, name))
  }
}
