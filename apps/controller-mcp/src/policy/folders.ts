import { dirname, isAbsolute } from 'node:path'
import { type Environment, isInside, workingFolder } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { Settings } from '../settings.js'

export const isAllowed = ({ folders }: Settings, path: string | undefined): boolean =>
  folders === undefined || (path !== undefined && folders.some((folder) => isInside(folder, path)))

/** The root, the home folder or one above it, or the system folder in which Windows starts a desktop app's servers. */
export function isNoProject(folder: string, env: Environment): boolean {
  const isSystem = env.SystemRoot !== undefined && isInside(env.SystemRoot, folder)
  return isSystem || dirname(folder) === folder || isInside(folder, workingFolder({ cwd: '~', env }))
}

/** The real path of `cwd`, or of the default folder. */
export function allowedFolder(settings: Settings, cwd: string | undefined): string {
  const folder = workingFolder({ cwd, env: { ...settings.env, CLAUDE_CONTROLLER_CWD: settings.defaultFolder } })
  if (isAllowed(settings, folder)) return folder
  throw new ControllerError('NOT_ALLOWED', `${folder} is outside the allowed folders: ${settings.folders?.join(', ')}.`)
}

/** A session reads all that is below its folder unasked. So the root or the home folder must be named in full. */
export function projectFolder(settings: Settings, cwd: string | undefined, byDefault?: string): string {
  const folder = allowedFolder(settings, cwd ?? byDefault)
  const isNamed = cwd !== undefined && (isAbsolute(cwd) || cwd.startsWith('~'))
  if (isNamed || !isNoProject(folder, settings.env)) return folder
  throw new ControllerError(
    'BAD_ARGUMENT',
    `${folder} is never a default. Name the project's folder (cwd) by its full path.`,
  )
}
