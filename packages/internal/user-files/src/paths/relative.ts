import { homedir } from 'node:os'
import { dirname } from 'node:path'

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** A shell leaves `~` alone in `--out=~/a`, in `@~/a` and in quotes. */
export const withHome = (path: string): string => path.replace(/^~(?=[/\\])/, homedir)
