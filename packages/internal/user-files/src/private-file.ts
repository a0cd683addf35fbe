import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'

/** Writes atomically, readable by the user alone, making the folder if need be. */
export async function writePrivateFile(path: string, content: string | Uint8Array): Promise<void> {
  const { writeFile } = await import('atomically')
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  await writeFile(path, content, { mode: 0o600, chown: false, timeout: 1000 })
}
