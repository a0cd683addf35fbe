import { statSync } from 'node:fs'
import { newTreeMark, type OwnedTree, ownTree, TREE_MARK_VARIABLE, treeSpawnOptions } from '@sluice-mcp/process-tree'
import type { ResultPromise } from 'execa'
import { ClaudeError } from '../error.js'
import { type Environment, expandPath, realPath } from '../paths.js'
import { findStore, type StoreOptions } from '../store/location.js'
import { findClaude } from './find-binary.js'

export interface SpawnOptions extends StoreOptions {
  /** By default `CLAUDE_CONTROLLER_CWD`, else the working folder. */
  cwd?: string
}

export interface SpawnedClaude {
  child: ResultPromise<{ buffer: false; reject: false }>
  pid: number
  tree: OwnedTree
}

// What a Claude Code process tells its own children. An inherited entry point makes the CLI ignore the API key.
const PARENT_SESSION =
  /^(CLAUDECODE|AI_AGENT|CLAUDE_PROJECT_DIR|CLAUDE_CODE_(ENTRYPOINT|SESSION_ID|SSE_PORT|MESSAGING_.*|LAUNCHED_BY_.*|CHILD_NOTES_DIR))$/

/** The real path of `cwd`. A relative one starts from the default folder. */
export function workingFolder({ cwd = '.', env = process.env }: SpawnOptions = {}): string {
  return realPath(expandPath(cwd, env, expandPath(env.CLAUDE_CONTROLLER_CWD || '.', env)))
}

export async function spawnClaude(args: string[], options: SpawnOptions, extra: Environment): Promise<SpawnedClaude> {
  const binary = findClaude({ env: options.env })
  const cwd = workingFolder(options)
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ClaudeError('BAD_OPTION', `cwd ${cwd} is not a folder.`)
  }
  const inherited = Object.entries(options.env ?? process.env).filter(([name]) => !PARENT_SESSION.test(name))
  const { folder, configDir } = findStore({ env: options.env })
  const env = { ...Object.fromEntries(inherited), ...extra, CLAUDE_HOME: folder, CLAUDE_CONFIG_DIR: configDir }
  // The CLI gives each shell command a process group of its own, which only the mark finds once the CLI is killed.
  const mark = newTreeMark()
  const { execa } = await import('execa')
  const child = execa(binary.command, [...binary.args, ...args], {
    ...treeSpawnOptions,
    cwd,
    env: { ...env, [TREE_MARK_VARIABLE]: mark },
    extendEnv: false,
    buffer: false,
    reject: false,
  })
  if (child.pid === undefined) {
    const { code, cause } = await child
    if (code === 'E2BIG') throw new ClaudeError('BAD_OPTION', 'The options are too long for a command line.', { cause })
    throw new ClaudeError('NOT_INSTALLED', `Cannot start ${binary.path}: ${code}.`, { cause })
  }
  return { child, pid: child.pid, tree: ownTree(child, mark) }
}
