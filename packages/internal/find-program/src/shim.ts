import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { SCRIPT } from './search.js'

export type CommandLine = [file: string, ...args: string[]]

const SHIM = /\.(?:cmd|bat)$/i

/**
 * How to start a program without a shell. Only cmd.exe can run a `.cmd` shim, and it would interpret the arguments, so
 * what the shim starts is started directly. Unset for a shim that no package manager wrote.
 */
export function commandFor(program: string): CommandLine | undefined {
  const target = SHIM.test(program) ? shimTarget(program) : program
  if (target === undefined) return undefined
  return SCRIPT.test(target) ? [process.execPath, target] : [target]
}

function shimTarget(shim: string): string | undefined {
  const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(readFileSync(shim, 'utf8'))?.[1]
  return target && join(dirname(shim), ...target.split('\\'))
}
