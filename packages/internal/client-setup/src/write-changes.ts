import { rm } from 'node:fs/promises'
import { isReadOnly, readFileText, UserFileError, writeFileText, writePrivateFile } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import type { Change } from './plan/draft.js'

/** One file at a time, each atomically. */
export async function writeChanges(changes: Change[]): Promise<void> {
  for (const { file, before, after } of changes) {
    try {
      if (readFileText(file) !== before) throw new Error('another program has just changed it')
      if (after !== undefined) await (before === undefined ? writePrivateFile : writeFileText)(file, after)
      else if (isReadOnly(file)) throw new Error('it is read-only')
      else await rm(file)
    } catch (cause) {
      const advice = 'No server is lost, and the command can be run again.'
      throw new UserFileError('FAILED', `Cannot write ${file}: ${messageOf(cause)}. ${advice}`, { cause })
    }
  }
}
