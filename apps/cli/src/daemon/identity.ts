import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { initRecordPath, sluiceFolders, textIfAny, userConfigPaths, variablesIn } from '@sluice-mcp/user-files/paths'
import type { Project } from '../project/find-project.js'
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

/** The same for every version, so that a new one finds and replaces an old one's daemons. */
export const recordFolder: string = join(sluiceFolders().state, process.platform === 'linux' ? '.' : '..', 'daemons')

export const daemonFile: URL = new URL('./sluice-daemon.js', import.meta.url)

export function identify({ folder, config }: Project, shellEnv: Environment): Identity {
  const env = relevantEnvironment(shellEnv, variablesReadBy(config))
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

/** Without a project's config, the user's own applies, and so do the servers of the clients that `init` has set up. */
function variablesReadBy(config: string | undefined): string[] {
  const texts = (config ? [config] : userConfigPaths()).map(textIfAny)
  return [...variablesIn(texts.join()), ...(config ? [] : variablesOfClients())]
}

function variablesOfClients(): string[] {
  try {
    const { clients }: { clients: { variables: string[] }[] } = JSON.parse(textIfAny(initRecordPath()) ?? '')
    return clients.flatMap(({ variables }) => variables)
  } catch {
    return [] // There is no record, or the command will say what is wrong with it.
  }
}
