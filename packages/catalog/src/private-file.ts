import { randomUUID } from 'node:crypto'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const RENAME_TRIES = 20
const RENAME_PAUSE_MS = 50

/**
 * Writes atomically, readable by the user alone, making the folder if need be. `atomically` is not used: once loaded,
 * it raises each signal a second time, which ends the host program in the middle of its own clean-up.
 */
export async function writePrivateFile(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`
  try {
    await writeFile(draft, content, { mode: 0o600, flag: 'wx', flush: true })
    await replace(draft, path, RENAME_TRIES)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}

/** Windows refuses while another process reads the file. */
function replace(from: string, to: string, tries: number): Promise<void> {
  return rename(from, to).catch(async (error: NodeJS.ErrnoException) => {
    if (tries === 1 || (error.code !== 'EPERM' && error.code !== 'EBUSY')) throw error
    await sleep(RENAME_PAUSE_MS)
    return replace(from, to, tries - 1)
  })
}
