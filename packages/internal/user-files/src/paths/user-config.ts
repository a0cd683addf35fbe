import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { sluiceFolders } from './folders.js'

/** Where the user's own config may be, in the order of looking. */
export const userConfigPaths = (): [own: string, claude: string] => [
  join(sluiceFolders().config, 'config.json'),
  join(homedir(), '.claude', '.mcp.json'),
]

/** The record of the clients that `sluice init` has set up. */
export const initRecordPath = (stateFolder = sluiceFolders().state): string => join(stateFolder, 'init.json')

export const findUserConfig = (): string | undefined => userConfigPaths().find((path) => existsSync(path))
