import { existsSync, readFileSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import which from 'which'

type Environment = Record<string, string | undefined>

export type CommandLine = [file: string, ...args: string[]]

const SCRIPT = /\.[cm]?js$/i
const SHIM = /\.(?:cmd|bat)$/i

/** The program at this path. A script is run by Node, so it need not be executable. Windows adds the extension. */
export function programAt(path: string): string | undefined {
  const full = resolve(path)
  return SCRIPT.test(full) && existsSync(full) ? full : (which.sync(full, { nothrow: true }) ?? undefined)
}

/**
 * The program that a path or a bare name stands for. A name is looked for on the PATH's absolute folders alone: the
 * working folder, which Windows would search first, may be a stranger's repository.
 */
export function findProgram(name: string, env: Environment): string | undefined {
  if (/[\\/]/.test(name) || SCRIPT.test(name)) return programAt(name)
  return (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter((folder) => isAbsolute(folder))
    .map((folder) => programAt(join(folder, name)))
    .find(Boolean)
}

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
