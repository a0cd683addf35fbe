import { findWorktree } from '../git/worktree.js'
import { readLeniently } from '../json.js'
import type { Environment } from '../paths.js'
import { withSandboxLimits } from '../project/sandbox-limits.js'
import {
  type ClaudeSettings,
  projectSettingsFiles,
  readClaudeSettings,
  settingsSchema,
  userSettingsFile,
} from '../project/settings-files.js'
import type { SessionSettings } from './options.js'

type FlagSettings = NonNullable<SessionSettings['settings']>

/** The value of `--settings`: what the caller gave, and what the session must not be without. */
export function flagSettings(session: SessionSettings, cwd: string, env: Environment | undefined): FlagSettings {
  const files = projectSettingsFiles(cwd, session.worktree)
  const given = session.settings ?? {}
  const found = session.projectSettings ? undefined : files.map(readClaudeSettings)
  const restricted = found ? { ...withRestrictions(given, found), ...sandboxOf(session, found, cwd, env) } : given
  if (!session.worktree) return restricted
  // The CLI would start from the remote's default branch, without the commits that the user is working on.
  const loaded = [userSettingsFile(env), ...(session.projectSettings ? files : [])]
  const isChosen = loaded.some((file) => readLeniently(settingsSchema, file)?.worktree?.baseRef)
  return isChosen ? restricted : { ...restricted, worktree: { baseRef: 'head', ...given.worktree } }
}

/** The settings of a folder that is not trusted are not loaded, but what they forbid still holds. */
function withRestrictions(given: FlagSettings, found: ClaudeSettings[]): FlagSettings {
  const rules = (kind: 'deny' | 'ask'): string[] => [
    ...(given.permissions?.[kind] ?? []),
    ...new Set(found.flatMap(({ permissions }) => permissions[kind].map(anchorAtProject))),
  ]
  const noBypass = found.some(({ permissions }) => permissions.disableBypassPermissionsMode)
  const noAuto = found.some(({ disableAutoMode, permissions }) => disableAutoMode ?? permissions.disableAutoMode)
  return {
    ...given,
    ...(noAuto && { disableAutoMode: 'disable' }),
    permissions: {
      ...given.permissions,
      ...(noBypass && { disableBypassPermissionsMode: 'disable' }),
      deny: rules('deny'),
      ask: rules('ask'),
    },
  }
}

function sandboxOf(
  session: SessionSettings,
  found: ClaudeSettings[],
  cwd: string,
  env: Environment | undefined,
): FlagSettings {
  const untrusted = found.flatMap(({ sandbox }) => sandbox ?? [])
  if (untrusted.length === 0) return {}
  const worktree = session.worktree ? findWorktree(cwd, session.worktree) : undefined
  const folders = worktree ? [cwd, worktree.path] : [cwd]
  const users = readLeniently(settingsSchema, userSettingsFile(env))?.sandbox
  return { sandbox: withSandboxLimits({ untrusted, given: session.settings?.sandbox, users, folders }) }
}

/** `/path` starts at the project only in the project's own files. Anywhere else, `.//path` means the same. */
const anchorAtProject = (rule: string): string =>
  rule.replace(/^(Read|Edit|Write|NotebookEdit|Glob|Grep)\(\/(?!\/)/, '$1(.//')
