import { pathToFileURL } from 'node:url'
import { fixture } from './bins.js'

/** For `test.skipIf`. Windows has no signals, file modes, POSIX shell or `script` to play a terminal. */
export const onWindows: boolean = process.platform === 'win32'

/** Node's flags that make a program on Linux take its macOS branches. In a sandbox there, `ps` cannot start. */
export function asMacos({ sandboxed = false } = {}): string[] {
  return ['--import', `${pathToFileURL(fixture('as-macos'))}${sandboxed ? '?sandboxed' : ''}`]
}
