import { realpathSync, type Stats, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { type Environment, expandHome, homeFolder } from '@sluice-mcp/find-program'

export type { Environment }

/** Absolute, and with a leading `~` expanded. */
export const expandPath = (path: string, env: Environment, base = '.'): string =>
  resolve(base, expandHome(path, homeFolder(env)))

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
