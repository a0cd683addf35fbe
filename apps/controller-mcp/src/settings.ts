import { statSync } from 'node:fs'
import { type Environment, workingFolder } from '@sluice-mcp/claude-process'
import { ControllerError } from './error.js'
import type { Flags } from './flags.js'

export interface Settings {
  allowCommands: boolean
  /** Real paths. `undefined` allows every folder. */
  folders: string[] | undefined
  maxProcesses: number
  maxDepth: number
  /** How many controllers stand above this one. */
  depth: number
  keepExitedMs: number
  /** For Claude Code. */
  env: Environment
}

// A gateway in a session would take our scope for its own.
const OWN_VARIABLE = /^(SLUICE_)?(GROUPS|TOOLS)$/

export function readSettings(flags: Flags, env: Environment): Settings {
  const depth = wholeNumber('SLUICE_CONTROLLER_DEPTH', env.SLUICE_CONTROLLER_DEPTH || '0', 0)
  const folders = flags['allow-folder']?.map((folder) => existingFolder(folder, env))
  const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !OWN_VARIABLE.test(name)))
  return {
    allowCommands: flags['allow-commands'] ?? false,
    folders,
    maxProcesses: wholeNumber('--max-processes', flags['max-processes'] ?? '20', 1),
    maxDepth: wholeNumber('--max-depth', flags['max-depth'] ?? '2', 1),
    depth,
    keepExitedMs: wholeNumber('--keep-exited', flags['keep-exited'] ?? '300', 0) * 1000,
    env: { ...inherited, SLUICE_CONTROLLER_DEPTH: `${depth + 1}` },
  }
}

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,6}$/.test(text.trim()) && Number(text) >= least) return Number(text)
  throw new ControllerError('BAD_SETTING', `${name} must be a whole number from ${least} to 999999, not "${text}".`)
}

function existingFolder(typed: string, env: Environment): string {
  const folder = workingFolder({ cwd: typed, env: { ...env, CLAUDE_CONTROLLER_CWD: undefined } })
  if (typed && statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder
  throw new ControllerError('BAD_SETTING', `--allow-folder "${typed}" is not a folder.`)
}
