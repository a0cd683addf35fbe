import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { findServerProgram, mergeEnvironments } from '@sluice-mcp/find-program'
import { statIfAny } from '@sluice-mcp/user-files'
import type { ResolvedServer } from '../../resolved-server.js'

/** By path, what tells one version of a file from another. `null` for a file that the server itself writes. */
export type FileStamps = Record<string, string | null>

/** These change with use, and hold no code. */
const DATA_FILE = /\.(?:db|sqlite3?|duckdb|log|jsonl|ndjson)$/i
const FOLDER = 'folder'

/** The program, and each file or folder that its arguments name, as they are now. */
export function stampNamedFiles({ launch, inherited }: ResolvedServer): FileStamps {
  if (launch.type !== 'stdio') return {}
  const { command, args, cwd } = launch
  const program = findServerProgram({ command, cwd, env: mergeEnvironments(inherited, launch.env) })
  const named = args.map((arg) => arg.replace(/^--?[\w-]+=/, '')).filter((arg) => arg !== '' && !DATA_FILE.test(arg))
  const paths = [...(program ? [program] : []), ...named.map((arg) => resolve(cwd, arg))]
  const stamps: FileStamps = {}
  for (const path of paths) {
    const stamp = stampOf(path)
    if (stamp) stamps[stamp === FOLDER ? path : realpathSync.native(path)] = stamp
  }
  return stamps
}

function stampOf(path: string): string | undefined {
  const stats = statIfAny(path)
  if (stats?.isDirectory()) return FOLDER
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : undefined
}

/** A file that changed while the server started is its output, and says nothing about what it offers. */
export function withoutOutputs(atLaunch: FileStamps, onceUp: FileStamps): FileStamps {
  const stamps = Object.entries(onceUp).map(([path, stamp]) => [path, stamp === atLaunch[path] ? stamp : null])
  return Object.fromEntries(stamps)
}

export function anyFileChanged(stamps: FileStamps): boolean {
  return Object.entries(stamps).some(([path, stamp]) => stamp !== null && stamp !== stampOf(path))
}

export function sameFiles(stored: FileStamps, now: FileStamps): boolean {
  return Object.keys({ ...stored, ...now }).every((path) => stored[path] === null || stored[path] === now[path])
}
