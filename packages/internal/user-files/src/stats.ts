import { type Stats, statSync } from 'node:fs'

/** Nothing for a path that is not there, is too long, or is not ours to see. */
export function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export const modifiedAt = (path: string): number | undefined => statIfAny(path)?.mtimeMs
