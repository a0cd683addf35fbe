import { homedir } from 'node:os'
import { isAbsolute, join, parse, relative, resolve, sep } from 'node:path'
import { filesAt } from '@sluice-mcp/user-files'
import { foldersUpFrom } from '@sluice-mcp/user-files/paths'

/** What decides where a client keeps its files. */
export interface Machine {
  platform: NodeJS.Platform
  home: string
  cwd: string
  env: Record<string, string | undefined>
  /** The folder that holds `etc` or `Library`. */
  root: string
}

export function thisMachine({ cwd, env }: Pick<Machine, 'cwd' | 'env'>): Machine {
  const home = homedir()
  return { platform: process.platform, home, cwd, env, root: parse(env.SystemRoot ?? home).root }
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

/** Windows takes a drive letter in either case, and VS Code, with whatever runs in it, stores a small one. */
export const projectPath = (folder: string): string =>
  resolve(folder).replace(/^[a-z]:/, (drive) => drive.toUpperCase())

/** The folders that may hold a project's settings: the working folder, the known ones, and all above them. */
export const projectFolders = ({ cwd }: Machine, known: string[] = []): string[] => [
  ...new Set([cwd, ...known].map(projectPath).flatMap(foldersUpFrom)),
]

/** A settings file, and the project that it holds for. Without a project it holds everywhere. */
export interface Place {
  file: string
  project?: string
}

/** The user's files, then these files of each project. In the home folder they can be the same, and the user's counts. */
export function placesOf(userFiles: string[], projects: string[], projectFiles: string[]): Place[] {
  const ofProjects = projects.flatMap((project) => projectFiles.map((name) => ({ file: join(project, name), project })))
  return [...userFiles.map((file) => ({ file })), ...ofProjects.filter(({ file }) => !userFiles.includes(file))]
}

/** The files with this ending in each of these folders, or at most `depth` levels down. */
export const filesIn = (folders: Place[], ending: string, depth = 1): Place[] =>
  folders.flatMap(({ file: folder, project }) => filesAt(folder, ending, depth).map((file) => ({ file, project })))
