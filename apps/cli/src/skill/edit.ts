import { lstatSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { readFileText, readOrExplain, writeFileText } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { CliError } from '../error.js'

export interface FileEdit {
  file: string
  /** Unset for a file that is not there. */
  before: string | undefined
  /** Unset when what is there is the user's. */
  after: string | undefined
  /** The file is a link, and gives way to a file of its own. */
  replacesLink?: boolean
}

export const isLink = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() === true

/** Reads, and writes nothing, so that one broken file stops the command before any is changed. */
export function planEdit(file: string, renew: (before: string | undefined) => string | undefined): FileEdit {
  const before = readFileText(file)
  return { file, before, after: readOrExplain(file, () => renew(before)) }
}

/** A file keeps its mode, and a link is followed. */
export async function applyEdit({
  file,
  before,
  after,
  replacesLink,
}: FileEdit): Promise<'written' | 'unchanged' | 'kept'> {
  if (after === undefined || (before === undefined && isLink(file) && !replacesLink)) return 'kept'
  if (after === before) return 'unchanged'
  try {
    if (replacesLink) await rm(file)
    await writeFileText(file, after)
    return 'written'
  } catch (cause) {
    throw new CliError('FAILED', `Cannot write ${file}: ${messageOf(cause)}.`, { cause })
  }
}
