import { accessSync, constants, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { realPath } from './read.js'

/** Renaming over a file, as an atomic write does, would pay no heed to its own mode. */
export function isFileReadOnly(file: string): boolean {
  try {
    accessSync(dirname(realPath(file)), constants.W_OK)
    accessSync(file, constants.W_OK)
    return (statSync(file).mode & 0o200) === 0
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

/** Atomic. A link is followed, and a file keeps its mode and owner. */
export async function writeFileText(file: string, text: string): Promise<void> {
  if (isFileReadOnly(file)) throw new Error('it is read-only')
  const { writeFile } = await import('atomically')
  await writeFile(file, text, { timeout: 1000 })
}
