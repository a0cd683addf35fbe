import { existsSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import * as z from 'zod'
import { readLeniently } from '../json.js'
import { realPath } from '../paths.js'
import { findStore, type StoreOptions } from './location.js'

const configSchema = z.object({
  projects: z.record(z.string(), z.object({ hasTrustDialogAccepted: z.unknown().optional() })),
})
const WORKTREES = join('.claude', 'worktrees')

/** Whether the user accepted Claude Code's trust dialog here or above. As in the CLI, trust stops at a git root. */
export function isTrusted(cwd: string, options: StoreOptions = {}): boolean {
  const projects = readLeniently(configSchema, findStore(options).configFile)?.projects ?? {}
  for (let folder = realPath(cwd); ; folder = dirname(folder)) {
    if (projects[folder.replaceAll(sep, '/')]?.hasTrustDialogAccepted === true) return true
    const isRepository = existsSync(join(folder, '.git')) && !dirname(folder).endsWith(sep + WORKTREES)
    if (isRepository || dirname(folder) === folder) return false
  }
}
