import { findProgram } from '@sluice-mcp/find-program'
import { ClaudeError } from '../error.js'
import type { Environment } from '../paths.js'

export interface GitOptions {
  env?: Environment
  signal?: AbortSignal
}

interface RunOptions extends GitOptions {
  /** Settings as `key=value`, which win over those in files. */
  config?: string[]
  /** What git reads from stdin. */
  input?: string
}

/** Runs git in one folder, and gives what it prints, with the last line break. */
export type Git = (...args: string[]) => Promise<string>

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024
// Looking at a repository must not run the programs that it names, or depend on how its owner likes paths shown.
const PLAIN_CONFIG = [
  'core.fsmonitor=false',
  'core.hooksPath=/dev/null',
  'core.quotePath=false',
  'core.splitIndex=false',
]
// These would point git at another repository, as they do inside a hook.
const LOCATION_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/

/** The paths that git prints with `-z`. */
export const splitPaths = (output: string): string[] => output.split('\0').filter(Boolean)

export function gitIn(
  cwd: string,
  { env = process.env, signal, config = [], input = '' }: RunOptions,
  extra: Environment = {},
): Git {
  const inherited = Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATION_VARIABLE.test(name)))
  const configFlags = [...PLAIN_CONFIG, ...config].flatMap((setting) => ['-c', setting])
  return async (...args) => {
    const program = findProgram('git', env)
    if (!program) throw new ClaudeError('NOT_INSTALLED', 'git is not on the PATH.')
    const { execa } = await import('execa')
    const result = await execa(program, [...configFlags, ...args], {
      cwd,
      // A partial clone would fetch what it lacks, through a program that its config names.
      env: { ...inherited, ...extra, GIT_OPTIONAL_LOCKS: '0', GIT_ALLOW_PROTOCOL: 'none' },
      extendEnv: false,
      input,
      stripFinalNewline: false,
      maxBuffer: MAX_OUTPUT_BYTES,
      cancelSignal: signal,
      reject: false,
    })
    if (!result.failed) return result.stdout
    const why = result.isMaxBuffer ? 'Its output is over 64 MB.' : result.stderr.trim() || result.shortMessage
    throw new ClaudeError('GIT_FAILED', `git ${args[0]} failed in ${cwd}. ${why}`)
  }
}
