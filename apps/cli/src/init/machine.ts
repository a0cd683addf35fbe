import { isAbsolute, join, relative, sep } from 'node:path'
import { foldersUpFrom } from '../project/lookups.js'
import type { Environment } from '../shell/shell.js'

/** What decides where a client keeps its files. */
export interface Machine {
  platform: NodeJS.Platform
  home: string
  cwd: string
  env: Environment
  /** The folder that holds `etc` or `Library`. */
  root: string
}

/** Where desktop apps keep a user's settings. */
export function appData({ platform, home, env }: Machine): string {
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming')
  if (platform === 'darwin') return join(home, 'Library', 'Application Support')
  return env.XDG_CONFIG_HOME || join(home, '.config')
}

/** Where an administrator keeps a program's settings. */
export function systemFolder({ platform, root }: Machine, names: Record<'linux' | 'darwin' | 'win32', string>): string {
  if (platform === 'win32') return join(root, names.win32)
  if (platform === 'darwin') return join(root, 'Library', 'Application Support', names.darwin)
  return join(root, 'etc', names.linux)
}

export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** The folders that may hold a project's settings: the working folder, those the client knows, and all above them. */
export const projectFolders = ({ cwd }: Machine, known: string[]): string[] => [
  ...new Set([cwd, ...known].flatMap(foldersUpFrom)),
]
