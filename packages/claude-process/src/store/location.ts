import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { homeFolder } from '@sluice-mcp/find-program'
import { refuseUnknown } from '../known-options.js'
import { type Environment, expandPath } from '../paths.js'

export interface StoreOptions {
  /** The whole environment, in place of `process.env`. */
  env?: Environment
}

export interface Store {
  /** Holds `projects` and `sessions`. */
  folder: string
  /** `.claude.json`, which holds trust and MCP servers. */
  configFile: string
  /** What `CLAUDE_CONFIG_DIR` must be for the CLI to use this store. */
  configDir: string | undefined
}

/** `CLAUDE_HOME`, else `CLAUDE_CONFIG_DIR`, else `~/.claude`. */
export function findStore(options: StoreOptions = {}): Store {
  refuseUnknown(options, ['env'])
  const { env = process.env } = options
  const usual = join(homeFolder(env), '.claude')
  const named = env.CLAUDE_HOME || env.CLAUDE_CONFIG_DIR
  const folder = named ? expandPath(named, env) : usual
  // Naming even the usual folder to the CLI moves `.claude.json`, and the user's login with it.
  const configDir = env.CLAUDE_CONFIG_DIR || folder !== usual ? folder : undefined
  return { folder, configDir, configFile: join(configDir ?? homeFolder(env), '.claude.json') }
}

/** The CLI makes its folders on first use, and other programs leave files among them. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return []
    throw error
  }
}
