// What both the way to the daemon and other commands use. Each such file is one more chunk for every call to load.
import { readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname } from 'node:path'

/** A plain file's text. A pipe or a device is left unread, and whoever needs the file reports what is wrong with it. */
export function textIfAny(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined
  } catch {
    return undefined
  }
}

export function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** A shell leaves `~` alone in `--out=~/a`, in `@~/a` and in quotes. */
export const withHome = (path: string): string => path.replace(/^~(?=[/\\])/, homedir)

/** The names of the variables that a config reads. */
export const variablesIn = (configText: string): string[] => configText.match(/(?<=\$\{(?:env:)?)\w+(?=\}|:-)/g) ?? []
