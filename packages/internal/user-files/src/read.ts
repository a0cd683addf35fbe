import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type * as z from 'zod'
import { decodeText } from './decode.js'
import { UserFileError } from './error.js'
import { valueIn } from './json/tree.js'
import { reasonOf } from './reason.js'

/** Undefined for a file that is not there. One that cannot be read may hold a denial, so it is never passed over. */
export function readOrExplain<Result>(file: string, read: () => Result): Result | undefined {
  try {
    return read()
  } catch (cause) {
    if (['ENOENT', 'ENOTDIR'].includes((cause as NodeJS.ErrnoException).code ?? '')) return undefined
    throw new UserFileError('BAD_CONFIG', `Cannot read ${file}: ${reasonOf(cause)}.`, { cause })
  }
}

/** With its byte order mark, which is written back. */
export const readFileText = (file: string): string | undefined =>
  readOrExplain(file, () => decodeText(readFileSync(file)))

/** For a file that is only searched for ASCII words, so that its encoding does not matter. */
export const readForSearch = (file: string): string => readOrExplain(file, () => readFileSync(file, 'utf8')) ?? ''

/** A file that is not there, or is empty, reads as `blank`. */
export function readJsonFile<Output>(
  file: string,
  schema: z.ZodType<Output>,
  blank: object = {},
  parse: (text: string) => unknown = valueIn,
): Output {
  const text = readFileText(file) ?? ''
  return readOrExplain(file, () => schema.parse(parse(text) ?? blank, { jitless: true })) as Output
}

/** One path for each file: without links, and on Windows and macOS in the case that the disk has. */
export const realPath = (file: string): string => readOrExplain(file, () => realpathSync.native(file)) ?? file

export const pathsIn = (folder: string): string[] =>
  (readOrExplain(folder, () => readdirSync(folder)) ?? []).sort().map((name) => join(folder, name))

/** The files with this ending, at a path or at most `depth` folders below it. */
export function filesAt(path: string, ending: string, depth: number): string[] {
  const stats = readOrExplain(path, () => statSync(path))
  if (!stats?.isDirectory()) return stats && path.endsWith(ending) ? [path] : []
  return depth === 0 ? [] : pathsIn(path).flatMap((inner) => filesAt(inner, ending, depth - 1))
}
