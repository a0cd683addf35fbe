import { readLeniently } from '../json.js'
import type { Environment } from '../paths.js'
import { projectSettingsFiles, readSettings, settingsSchema, userSettingsFile } from '../project/settings-files.js'
import type { SessionSettings } from './options.js'

type FlagSettings = NonNullable<SessionSettings['settings']>

/** The value of `--settings`: what the caller gave, and what the session must not be without. */
export function flagSettings(session: SessionSettings, cwd: string, env: Environment | undefined): FlagSettings {
  const files = projectSettingsFiles(cwd, session.worktree)
  const given = session.settings ?? {}
  const restricted = session.projectSettings ? given : withRestrictions(given, files)
  if (!session.worktree) return restricted
  // The CLI would start from the remote's default branch, without the commits that the user is working on.
  const loaded = [userSettingsFile(env), ...(session.projectSettings ? files : [])]
  const isChosen = loaded.some((file) => readLeniently(settingsSchema, file)?.worktree?.baseRef)
  return isChosen ? restricted : { ...restricted, worktree: { baseRef: 'head', ...given.worktree } }
}

/** The settings of a folder that is not trusted are not loaded, but what they forbid still holds. */
function withRestrictions(given: FlagSettings, files: string[]): FlagSettings {
  const found = files.map(readSettings)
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

/** `/path` starts at the project only in the project's own files. Anywhere else, `.//path` means the same. */
const anchorAtProject = (rule: string): string =>
  rule.replace(/^(Read|Edit|Write|NotebookEdit|Glob|Grep)\(\/(?!\/)/, '$1(.//')
