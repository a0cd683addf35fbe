import { dirname, sep } from 'node:path'
import * as z from 'zod'
import { findCheckout } from '../git/checkout.js'
import { readLeniently } from '../json.js'
import { realPath } from '../paths.js'
import { findStore, type StoreOptions } from '../store/location.js'

const configSchema = z.object({
  projects: z.record(z.string(), z.object({ hasTrustDialogAccepted: z.unknown().optional() })),
})

/**
 * Whether the user accepted Claude Code's trust dialog here or above. As in the CLI, trust stops at a git root, and a
 * worktree has that of its repository.
 */
export function isTrusted(cwd: string, options: StoreOptions = {}): boolean {
  const projects = readLeniently(configSchema, findStore(options).configFile)?.projects ?? {}
  const isAccepted = (folder: string): boolean => projects[folder.replaceAll(sep, '/')]?.hasTrustDialogAccepted === true
  const checkout = findCheckout(realPath(cwd))
  if (checkout && isAccepted(checkout.mainRoot)) return true
  for (let folder = realPath(cwd); ; folder = dirname(folder)) {
    if (isAccepted(folder)) return true
    if (folder === checkout?.root || dirname(folder) === folder) return false
  }
}
