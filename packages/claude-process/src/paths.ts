import { realpathSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'

export type Environment = Record<string, string | undefined>

export const homeFolder = (env: Environment): string =>
  (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir()

/** Absolute. No shell has expanded the `~` of a path that comes from a JSON file or a tool call. */
export const expandPath = (path: string, env: Environment, base = '.'): string =>
  resolve(
    base,
    path.replace(/^~(?=$|[/\\])/, () => homeFolder(env)),
  )

/** Follows links as far as the path exists: a project's transcripts outlive its folder. */
export function realPath(path: string): string {
  const absolute = resolve(path)
  try {
    return realpathSync.native(absolute)
  } catch {
    const parent = dirname(absolute)
    return parent === absolute ? absolute : join(realPath(parent), basename(absolute))
  }
}

/** Whether `path` is `folder` or lies below it. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path)
  return route.split(sep)[0] !== '..' && !isAbsolute(route)
}

/** `undefined` where there is nothing that we may look at. */
export function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}
