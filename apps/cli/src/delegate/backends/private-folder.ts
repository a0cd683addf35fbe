import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { sluiceFolders } from '@sluice-mcp/user-files'

/** An empty folder for a delegate to run in, so that nothing of the project is read or run. */
export async function privateFolder(): Promise<string> {
  const folder = join(sluiceFolders().state, 'delegate')
  await mkdir(folder, { recursive: true, mode: 0o700 })
  return folder
}
