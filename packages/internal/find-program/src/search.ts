import { existsSync, lstatSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import which from 'which'
import { type Environment, variableIn } from './environment.js'

export const SCRIPT = /\.[cm]?js$/i

/** The program at this path. A script is run by Node, so it need not be executable. Windows adds the extension. */
export function programAt(path: string): string | undefined {
  const full = resolve(path)
  return SCRIPT.test(full) && existsSync(full) ? full : executableAt(full)
}

/** The program that a path or a bare name stands for. */
export function findProgram(name: string, env: Environment): string | undefined {
  return /[\\/]/.test(name) || SCRIPT.test(name) ? programAt(name) : findOnPath(name, env)
}

/** The working folder, which Windows would search first, is never searched: it may be a stranger's repository. */
export function findOnPath(name: string, env: Environment): string | undefined {
  for (const folder of pathFolders(env)) {
    const program = executableAt(join(folder, name))
    if (program) return program
  }
  return undefined
}

/** The absolute folders of the PATH. An empty or relative one would lead into the working folder. */
export function pathFolders(env: Environment): string[] {
  // What the system searches for a child that is given no PATH.
  const fallback = process.platform === 'win32' ? process.env.PATH : '/usr/bin:/bin'
  return (variableIn(env, 'PATH') ?? fallback ?? '')
    .split(delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter((folder) => isAbsolute(folder))
}

/** One of Windows' own programs, by its path below System32. */
export const systemProgram = (path: string): string => join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', path)

export function executableAt(path: string): string | undefined {
  return which.sync(path, { nothrow: true }) ?? storeAppAt(path)
}

/** An app from the Microsoft Store, as Python often is, has an alias on the PATH that `stat` cannot follow. */
function storeAppAt(path: string): string | undefined {
  if (basename(dirname(path)) !== 'WindowsApps') return undefined
  const alias = path.replace(/(\.exe)?$/i, '.exe')
  return lstatSync(alias, { throwIfNoEntry: false }) && alias
}
