import { join } from 'node:path'
import { commandFor, findProgram, homeFolder, programAt } from '@sluice-mcp/find-program'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { type Environment, expandPath } from '../paths.js'
import { namesIn, type StoreOptions } from '../store/location.js'

export interface ClaudeBinary {
  /** What was found. */
  path: string
  /** How to start it without a shell. */
  command: string
  args: string[]
}

interface FindOptions extends StoreOptions {
  platform?: NodeJS.Platform
}

/** `CLAUDE_CODE_BIN`, else the PATH, else where the installers put it: a desktop app's PATH is short. */
export function findClaude(options: FindOptions = {}): ClaudeBinary {
  refuseUnknown(options, ['env', 'platform'])
  const { env = process.env, platform = process.platform } = options
  const named = env.CLAUDE_CODE_BIN?.trim().replace(/^"(.*)"$/, '$1')
  const installed = platform === 'win32' ? windowsInstalls : posixInstalls
  const path = named
    ? programAt(expandPath(named, env))
    : (findProgram('claude', env) ?? installed(env).map(programAt).find(Boolean))
  if (!path) {
    const message = named
      ? `CLAUDE_CODE_BIN is "${named}", which is not a program.`
      : 'Claude Code is not installed. Run `npm install -g @anthropic-ai/claude-code`, or set CLAUDE_CODE_BIN.'
    throw new ClaudeError('NOT_INSTALLED', message)
  }
  const [command, ...args] = commandFor(path) ?? []
  if (command) return { path, command, args }
  throw new ClaudeError('NOT_INSTALLED', `Cannot tell what ${path} starts. Set CLAUDE_CODE_BIN to claude.exe.`)
}

function posixInstalls(env: Environment): string[] {
  const inHome = ['.local/bin', '.claude/local', '.npm-global/bin', '.bun/bin', '.volta/bin']
  const folders = [...inHome.map((folder) => join(homeFolder(env), folder)), '/opt/homebrew/bin', '/usr/local/bin']
  return folders.map((folder) => join(folder, 'claude'))
}

function windowsInstalls(env: Environment): string[] {
  const home = homeFolder(env)
  const downloads = join(home, '.claude', 'downloads')
  const newestFirst = namesIn(downloads)
    .filter((name) => /^claude-.*\.exe$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
  return [
    join(home, '.local', 'bin', 'claude'),
    join(env.APPDATA ?? join(home, 'AppData', 'Roaming'), 'npm', 'claude'),
    join(env.LOCALAPPDATA ?? join(home, 'AppData', 'Local'), 'Microsoft', 'WinGet', 'Links', 'claude'),
    ...newestFirst.map((name) => join(downloads, name)),
  ]
}
