import { createFileStore, LOCAL_OWNER } from '@sluice-mcp/results'
import type { Output } from '../shell/output.js'

/**
 * Whether `read-result` will find a result, with a warning if not. What the disk refuses, as in an agent's sandbox, the
 * gateway keeps in its memory, where no later command can read it.
 */
export async function isStored(id: string, out: Output): Promise<boolean> {
  if (await createFileStore().slice(LOCAL_OWNER, id, 0, 0)) return true
  out.warn("A result is not shortened, since it was not stored: Sluice's cache folder cannot be written.")
  return false
}
