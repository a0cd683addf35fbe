import { readFileSync, statSync } from 'node:fs'

/** A plain file's text. A pipe or a device is left unread, and whoever needs the file reports what is wrong with it. */
export function textIfAny(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined
  } catch {
    return undefined
  }
}
