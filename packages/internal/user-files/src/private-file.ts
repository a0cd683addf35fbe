import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'

/** Writes atomically, readable by the user alone, making the folder if need be. */
export async function writePrivateFile(path: string, content: string | Uint8Array): Promise<void> {
  const { writeFile } = await import('atomically')
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  await writeFile(path, content, { mode: 0o600, chown: false, timeout: 1000 })
}

/** The same for a file that is needed at once, or can be made again. It loads no library, and does not wait for the disk. */
export function writePrivateFileSync(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.draft`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(draft, content, { mode: 0o600 })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}
