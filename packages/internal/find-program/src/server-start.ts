import { readFileSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { type Environment, mergeEnvironments } from './environment.js'
import { executableAt, findOnPath, systemProgram } from './search.js'
import type { CommandLine } from './shim.js'

/** The `command` of a server's entry, with the folder and the whole environment that the server gets. */
interface ServerCommand {
  command: string
  cwd: string
  env: Environment
}

const WINDOWS_PROGRAM = /\.(?:exe|com|cmd|bat)$/i
const SHEBANG = /^#! *(?:\S*\/env +)?(?:\S*\/)?(\S+)/

/** The file that a server's command names: a path counts from the server's folder, and a bare name is on its PATH. */
export function findServerProgram({ command, cwd, env }: ServerCommand): string | undefined {
  const name = process.platform === 'win32' ? command.replaceAll('"', '') : command
  if (basename(name) === name) return findOnPath(name, env)
  const path = resolve(cwd, name)
  return executableAt(path) ?? path
}

/**
 * What to give cross-spawn or execa in place of the command, so that they look for no program themselves. They would
 * try the working folder first. Unset if there is no such program.
 */
export function serverCommandLine(server: ServerCommand): CommandLine | undefined {
  const program = findServerProgram(server)
  if (program === undefined) return undefined
  if (process.platform !== 'win32') return [program]

  // Both run a batch file with this variable's program. Most MCP clients do not pass the variable on.
  process.env.ComSpec ||= systemProgram('cmd.exe')
  if (WINDOWS_PROGRAM.test(program) && executableAt(program)) return [program]
  if (!statSync(program, { throwIfNoEntry: false })?.isFile()) return undefined
  const interpreterName = SHEBANG.exec(readFileSync(program, 'utf8'))?.[1]
  if (interpreterName === undefined) return [program]
  const interpreter = findOnPath(interpreterName, server.env)
  return interpreter === undefined ? undefined : [interpreter, program]
}

/** Tells cmd.exe not to try the working folder either: for `cmd /c npx`, and for the `node` that npm's shims call. */
export function withoutFolderSearch(env: Environment): Environment {
  return process.platform === 'win32' ? mergeEnvironments(env, { NoDefaultCurrentDirectoryInExePath: '1' }) : env
}
