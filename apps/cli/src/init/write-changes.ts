import { accessSync, constants, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { messageOf, writePrivateFile } from '@sluice-mcp/catalog'
import { writeFile } from 'atomically'
import { CliError } from '../error.js'
import { readFileText, realPath } from './files.js'
import type { Change } from './plan/draft.js'

/** Renaming over a file, as an atomic write does, would pay no heed to its own mode. */
export function isReadOnly(file: string): boolean {
  try {
    accessSync(dirname(realPath(file)), constants.W_OK)
    accessSync(file, constants.W_OK)
    return (statSync(file).mode & 0o200) === 0
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ENOENT'
  }
}

/** One file at a time, each atomically. A link is followed, and a file keeps its mode and owner. */
export async function writeChanges(changes: Change[]): Promise<void> {
  for (const { file, before, after } of changes) {
    try {
      if (readFileText(file) !== before) throw new Error('another program has just changed it')
      if (isReadOnly(file)) throw new Error('it is read-only')
      if (after === undefined) await rm(file)
      else if (before === undefined) await writePrivateFile(file, after)
      else await writeFile(file, after, { timeout: 1000 })
    } catch (cause) {
      const advice = 'No server is lost, and the command can be run again.'
      throw new CliError('FAILED', `Cannot write ${file}: ${messageOf(cause)}. ${advice}`, { cause })
    }
  }
}
