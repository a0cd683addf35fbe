import { existsSync, readFileSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import which from 'which'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { type Environment, expandPath, homeFolder } from '../paths.js'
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

const SCRIPT = /\.[cm]?js$/i

/** `CLAUDE_CODE_BIN`, else the PATH, else where the installers put it: a desktop app's PATH is short. */
export function findClaude(options: FindOptions = {}): ClaudeBinary {
  refuseUnknown(options, ['env', 'platform'])
  const { env = process.env, platform = process.platform } = options
  const named = env.CLAUDE_CODE_BIN?.trim().replace(/^"(.*)"$/, '$1')
  const installed = platform === 'win32' ? windowsInstalls : posixInstalls
  const candidates = named ? [expandPath(named, env)] : [...onPath(env), ...installed(env)]
  const path = candidates.map(programAt).find(Boolean)
  if (!path) {
    const message = named
      ? `CLAUDE_CODE_BIN is "${named}", which is not a program.`
      : 'Claude Code is not installed. Run `npm install -g @anthropic-ai/claude-code`, or set CLAUDE_CODE_BIN.'
    throw new ClaudeError('NOT_INSTALLED', message)
  }
  const target = /\.(cmd|bat)$/i.test(path) ? shimTarget(path) : path
  return SCRIPT.test(target) ? { path, command: process.execPath, args: [target] } : { path, command: target, args: [] }
}

/** A script is run by Node, so it need not be executable. On Windows, `which` adds the extension. */
const programAt = (path: string): string | null =>
  SCRIPT.test(path) && existsSync(path) ? path : which.sync(path, { nothrow: true })

/** `which` gets full paths: by itself it would also try relative folders, and so run a program of the project. */
const onPath = (env: Environment): string[] =>
  (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .map((folder) => join(folder.replaceAll('"', ''), 'claude'))
    .filter(isAbsolute)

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

/** Only cmd.exe can run a shim, and it would interpret the arguments. So what the shim starts is started directly. */
function shimTarget(shim: string): string {
  const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(readFileSync(shim, 'utf8'))?.[1]
  if (target) return join(dirname(shim), ...target.split('\\'))
  throw new ClaudeError('NOT_INSTALLED', `Cannot tell what ${shim} starts. Set CLAUDE_CODE_BIN to claude.exe.`)
}
