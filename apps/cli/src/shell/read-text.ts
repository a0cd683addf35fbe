import { decodeText } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { CliError } from '../error.js'
import type { Shell } from './shell.js'

/** A UTF-8 file of the calling process, or its stdin for `-`. */
export async function readText(shell: Shell, path: string): Promise<string> {
  const bytes = await shell.read(path)
  try {
    return decodeText(bytes).replace(/^\uFEFF/, '')
  } catch (cause) {
    throw new CliError('BAD_USAGE', `Cannot read ${path === '-' ? 'stdin' : path}: ${messageOf(cause)}.`, { cause })
  }
}
