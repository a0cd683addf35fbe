import { accessSync, constants, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { ClaudeError } from '../error.js'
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
export function findClaude({ env = process.env, platform = process.platform }: FindOptions = {}): ClaudeBinary {
  const named = env.CLAUDE_CODE_BIN?.trim().replace(/^"(.*)"$/, '$1')
  const candidates = named ? [expandPath(named, env)] : platform === 'win32' ? windowsPlaces(env) : posixPlaces(env)
  const path = candidates.find(isProgram)
  if (path === undefined) {
    const message = named
      ? `CLAUDE_CODE_BIN is "${named}", which is not a program.`
      : 'Claude Code is not installed. Run `npm install -g @anthropic-ai/claude-code`, or set CLAUDE_CODE_BIN.'
    throw new ClaudeError('NOT_INSTALLED', message)
  }
  const target = /\.(cmd|bat)$/i.test(path) ? shimTarget(path) : path
  return SCRIPT.test(target) ? { path, command: process.execPath, args: [target] } : { path, command: target, args: [] }
}

// A relative entry of the PATH would run a program from whichever project is the working folder.
const pathFolders = (list = '', delimiter: string): string[] =>
  list
    .split(delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter(isAbsolute)

function posixPlaces(env: Environment): string[] {
  const inHome = ['.local/bin', '.claude/local', '.npm-global/bin', '.bun/bin', '.volta/bin']
  return [
    ...pathFolders(env.PATH, ':'),
    ...inHome.map((folder) => join(homeFolder(env), folder)),
    '/opt/homebrew/bin',
    '/usr/local/bin',
  ].map((folder) => join(folder, 'claude'))
}

function windowsPlaces(env: Environment): string[] {
  const home = homeFolder(env)
  const folders = [
    ...pathFolders(env.PATH ?? env.Path, ';'),
    join(home, '.local', 'bin'),
    join(env.APPDATA ?? join(home, 'AppData', 'Roaming'), 'npm'),
    join(env.LOCALAPPDATA ?? join(home, 'AppData', 'Local'), 'Microsoft', 'WinGet', 'Links'),
  ]
  const downloads = join(home, '.claude', 'downloads')
  const newestFirst = namesIn(downloads)
    .filter((name) => /^claude-.*\.exe$/.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
  return [
    ...folders.flatMap((folder) => [join(folder, 'claude.exe'), join(folder, 'claude.cmd')]),
    ...newestFirst.map((name) => join(downloads, name)),
  ]
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, SCRIPT.test(path) ? constants.R_OK : constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Only cmd.exe can run a shim, and it would interpret the arguments. So what the shim starts is started directly. */
function shimTarget(shim: string): string {
  const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec(readFileSync(shim, 'utf8'))?.[1]
  if (target) return join(dirname(shim), ...target.split('\\'))
  throw new ClaudeError('NOT_INSTALLED', `Cannot tell what ${shim} starts. Set CLAUDE_CODE_BIN to claude.exe.`)
}
