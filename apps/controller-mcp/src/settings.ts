import { statSync } from 'node:fs'
import { type Environment, isInside, workingFolder } from '@sluice-mcp/claude-process'
import { ControllerError } from './error.js'
import type { Flags } from './flags.js'

/** Plain data: with `--keep-running` it travels to the host with each call. */
export interface Settings {
  allowCommands: boolean
  /** Permission rules that the user approves in every session. */
  allowRules: string[]
  /** Real paths. `undefined` allows every folder. */
  folders: string[] | undefined
  /** Where a relative `cwd` starts. */
  defaultFolder: string
  /** For all sessions together, in a day. */
  capUsd: number | undefined
  maxProcesses: number
  maxDepth: number
  /** How many controllers stand above this one. */
  depth: number
  keepRunning: boolean
  keepIdleMs: number
  keepExitedMs: number
  /** For Claude Code. */
  env: Environment
}

// A gateway in a session would take our scope for its own.
const OWN_VARIABLE = /^(SLUICE_)?(GROUPS|TOOLS)$/
const RULE = /^[A-Za-z][\w-]*\*?(\(.+\))?$/

export function readSettings(flags: Flags, env: Environment): Settings {
  const depth = wholeNumber('SLUICE_CONTROLLER_DEPTH', env.SLUICE_CONTROLLER_DEPTH || '0', 0)
  const folders = flags['allow-folder']?.map((folder) => existingFolder(folder, env))
  const capUsd = lowestCap(flags, env)
  const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !OWN_VARIABLE.test(name)))
  if (flags['keep-idle'] !== undefined && !flags['keep-running']) {
    throw new ControllerError('BAD_SETTING', '--keep-idle needs --keep-running.')
  }
  return {
    allowCommands: flags['allow-commands'] ?? false,
    allowRules: flags['allow-rule']?.map(permissionRule) ?? [],
    folders,
    defaultFolder: defaultFolder(folders, env),
    capUsd,
    maxProcesses: wholeNumber('--max-processes', flags['max-processes'] ?? '20', 1),
    maxDepth: wholeNumber('--max-depth', flags['max-depth'] ?? '2', 1),
    depth,
    keepRunning: flags['keep-running'] ?? false,
    keepIdleMs: wholeNumber('--keep-idle', flags['keep-idle'] ?? '3600', 1) * 1000,
    keepExitedMs: wholeNumber('--keep-exited', flags['keep-exited'] ?? '300', 0) * 1000,
    env: { ...inherited, SLUICE_CONTROLLER_DEPTH: `${depth + 1}`, SLUICE_CONTROLLER_CAP_USD: capUsd?.toFixed(6) },
  }
}

/** A controller that is started outside the only allowed folder, as a desktop app starts it, works in that folder. */
function defaultFolder(folders: string[] | undefined, env: Environment): string {
  const here = workingFolder({ env })
  const only = folders?.length === 1 ? folders[0] : undefined
  return only && !env.CLAUDE_CONTROLLER_CWD && !isInside(only, here) ? only : here
}

/** A controller inside a session is also bound by the cap of the one above it. */
function lowestCap(flags: Flags, env: Environment): number | undefined {
  const given = {
    '--max-budget-usd': flags['max-budget-usd'],
    SLUICE_CONTROLLER_CAP_USD: env.SLUICE_CONTROLLER_CAP_USD,
  }
  const caps = Object.entries(given).flatMap(([name, text]) => (text === undefined ? [] : dollars(name, text)))
  return caps.length > 0 ? Math.min(...caps) : undefined
}

function dollars(name: string, text: string): number {
  if (/^(\d{1,9}(\.\d{1,6})?|\.\d{1,6})$/.test(text.trim()) && Number(text) > 0) return Number(text)
  throw new ControllerError('BAD_SETTING', `${name} must be an amount above 0, such as 5 or 2.50, not "${text}".`)
}

function permissionRule(text: string): string {
  if (RULE.test(text.trim())) return text.trim()
  throw new ControllerError('BAD_SETTING', `--allow-rule takes one rule, such as Bash(npm test), not "${text}".`)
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
