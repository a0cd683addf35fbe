import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pathFolders } from '@sluice-mcp/find-program'
import { textIfAny } from '@sluice-mcp/user-files/paths'
import type { Project } from './project/find-project.js'
import type { Environment } from './shell/shell.js'

/** The words that start this CLI from another shell: `sluice` if the PATH has it, else Node and the file. */
export function ownCommand(env: Environment): string[] {
  const file = fileURLToPath(new URL('./sluice.js', import.meta.url))
  // npx and package scripts add a folder to the PATH that the next shell will not have.
  const folders = pathFolders(env).filter((path) => !path.includes('node_modules'))
  const found = folders.map((folder) => join(folder, 'sluice')).find(existsSync)
  // A package manager installs a link, or a script that names the package.
  const isOurs = found && (realpathSync(found) === file || textIfAny(found)?.includes('@sluice-mcp/cli'))
  return isOurs ? ['sluice'] : [process.execPath, file]
}

/** The gateway that is bundled with this CLI. */
export const gatewayScript: string = fileURLToPath(new URL('./sluice-gateway.js', import.meta.url))

/** A config that was named would not be found again. */
export const configFlags = ({ config, found }: Project): string[] => (config && !found ? ['--config', config] : [])

/** For a POSIX shell, which Claude Code uses on Windows too. */
export const shellLine = (words: string[]): string =>
  words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ')
