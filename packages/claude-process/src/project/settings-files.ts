import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import { ClaudeError } from '../error.js'
import { findCheckout } from '../git/checkout.js'
import { findWorktree } from '../git/worktree.js'
import { type Environment, statIfAny } from '../paths.js'
import { findStore } from '../store/location.js'

const rules = z.array(z.string()).default([])
const disabled = z.literal('disable').optional().catch(undefined)

/** The keys that confine a command. */
export const sandboxSchema = z.looseObject({
  enabled: z.boolean().optional(),
  failIfUnavailable: z.boolean().optional(),
  allowUnsandboxedCommands: z.boolean().optional(),
  autoAllowBashIfSandboxed: z.boolean().optional(),
  filesystem: z.looseObject({ denyRead: rules, denyWrite: rules }).prefault({}),
  network: z.looseObject({ deniedDomains: rules }).prefault({}),
  credentials: z
    .looseObject({
      files: z.array(z.looseObject({ path: z.string() })).default([]),
      envVars: z.array(z.looseObject({ name: z.string() })).default([]),
    })
    .prefault({}),
})

/** What we need to know of Claude Code's settings. */
export const settingsSchema = z.object({
  permissions: z
    .object({ deny: rules, ask: rules, disableBypassPermissionsMode: disabled, disableAutoMode: disabled })
    .prefault({}),
  disableAutoMode: disabled,
  sandbox: sandboxSchema.optional(),
  worktree: z.object({ baseRef: z.string().optional() }).optional().catch(undefined),
})

export type ClaudeSettings = z.infer<typeof settingsSchema>

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

export const userSettingsFile = (env: Environment | undefined): string =>
  join(findStore({ env }).folder, 'settings.json')

export const managedSettingsFile = (): string =>
  join(MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code', 'managed-settings.json')

/** The project's files that the CLI reads for a session in `cwd`, or in a worktree made from there. */
export function projectSettingsFiles(cwd: string, worktreeName?: string): string[] {
  const checkout = findCheckout(cwd)
  // A worktree that does not exist yet will hold the files of this checkout.
  const worktreeSources = worktreeName ? [checkout?.root, findWorktree(cwd, worktreeName)?.path] : []
  const inFolders = (name: string, folders: (string | undefined)[]): string[] =>
    [...new Set(folders)].flatMap((folder) => (folder ? join(folder, '.claude', name) : []))
  return [
    ...inFolders('settings.json', [cwd, ...worktreeSources]),
    ...inFolders('settings.local.json', [cwd, checkout?.mainRoot, ...worktreeSources]),
  ]
}

/** A file that cannot be understood may hold a deny rule, so it is never passed over. */
export function readClaudeSettings(file: string): ClaudeSettings {
  try {
    const text = statIfAny(file)?.isFile() ? readFileSync(file, 'utf8').trim() : ''
    return settingsSchema.parse(JSON.parse(text || '{}'))
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message
    throw new ClaudeError('BAD_SETTINGS', `Cannot read the rules in ${file}. ${why}`, { cause })
  }
}
