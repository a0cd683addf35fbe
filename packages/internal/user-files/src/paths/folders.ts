import { join } from 'node:path'
import envPaths from 'env-paths'

export interface Folders {
  config: string
  /** Whatever can be made again. */
  cache: string
  /** Consents, logins and backups. */
  state: string
}

/** Where Sluice keeps its files: the platform's usual folders. */
export function sluiceFolders(): Folders {
  const { config, cache, data, log } = envPaths('sluice', { suffix: '' })
  // On Linux `log` is XDG_STATE_HOME. Elsewhere it is a folder that clean-up tools empty.
  return { config, cache, state: process.platform === 'linux' ? log : join(data, 'state') }
}
