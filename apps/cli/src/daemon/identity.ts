import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import envPaths from 'env-paths'
import type { Project } from '../project/find-project.js'
import { textIfAny } from '../project/lookups.js'
import type { Environment } from '../shell/shell.js'
import { relevantEnvironment } from './environment.js'

/** What tells one daemon from another. */
export interface Identity {
  recordPath: string
  folder: string
  config: string | undefined
  /** Changes when Sluice is upgraded or rebuilt. */
  build: string
  env: Environment
}

// The catalog's `sluiceFolders` would bring the whole catalog along, into the process that must start fast.
const folders = envPaths('sluice', { suffix: '' })

export const recordFolder: string = join(process.platform === 'linux' ? folders.log : folders.data, 'daemons')

export const daemonFile: URL = new URL('./sluice-daemon.js', import.meta.url)

/** The user's own config, and the record in which `init` names the variables that their clients' servers read. */
const userFiles = [
  join(folders.config, 'config.json'),
  join(homedir(), '.claude', '.mcp.json'),
  join(process.platform === 'linux' ? folders.log : join(folders.data, 'state'), 'init.json'),
]

export function identify({ folder, config }: Project, shellEnv: Environment): Identity {
  const files = config ? [config] : userFiles
  const env = relevantEnvironment(shellEnv, files.map(textIfAny).join())
  const key = hash('sha256', JSON.stringify([folder, config, process.execPath, env])).slice(0, 32)
  const { mtimeMs, size } = statSync(daemonFile)
  return {
    recordPath: join(recordFolder, `${key}.json`),
    folder,
    config,
    build: `${daemonFile} ${mtimeMs} ${size}`,
    env,
  }
}
