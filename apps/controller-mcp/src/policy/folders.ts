import { isInside, workingFolder } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { Settings } from '../settings.js'

export const isAllowed = ({ folders }: Settings, path: string | undefined): boolean =>
  folders === undefined || (path !== undefined && folders.some((folder) => isInside(folder, path)))

/** The real path of `cwd`, or of the default folder. */
export function allowedFolder(settings: Settings, cwd: string | undefined): string {
  const folder = workingFolder({ cwd, env: settings.env })
  if (isAllowed(settings, folder)) return folder
  throw new ControllerError('NOT_ALLOWED', `${folder} is outside the allowed folders: ${settings.folders?.join(', ')}.`)
}
