import { CliError } from '../error.js'
import type { Shell } from './shell.js'

/** A UTF-8 file of the calling process, or its stdin for `-`. */
export async function readText(shell: Shell, path: string): Promise<string> {
  const bytes = await shell.read(path)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new CliError('BAD_USAGE', `${path === '-' ? 'stdin' : path} is not UTF-8 text. Save it as UTF-8.`, { cause })
  }
}
