import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { stablePath } from '@sluice-mcp/client-setup'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import { gatewayScript } from '../own-command.js'
import type { Environment } from '../shell/shell.js'

const isInPlugin = existsSync(join(dirname(gatewayScript), '..', '.claude-plugin'))
/** `npx`, `pnpm dlx` and the plugin run Sluice from a cache. Emptying it would take every wrapped server away. */
const runsFromCache = isInPlugin || /[\\/](?:_npx|dlx)[\\/]/.test(gatewayScript)
const copyFolder = (): string => join(sluiceFolders().state, 'gateway')

/** How a client starts the gateway. Nothing is looked up on PATH, which a desktop app does not share. */
export const gatewayProgram = (env: Environment): [node: string, script: string] => [
  stablePath(process.execPath, env),
  runsFromCache ? join(copyFolder(), 'sluice-gateway.js') : stablePath(gatewayScript),
]

/** Files of an earlier copy stay, since a running gateway may still load them. */
export async function copyGatewayOutOfCache(): Promise<void> {
  if (!runsFromCache) return
  const source = dirname(gatewayScript)
  await writePrivateFile(join(copyFolder(), 'package.json'), JSON.stringify({ type: 'module' }))
  for (const name of await readdir(source)) {
    await writePrivateFile(join(copyFolder(), name), await readFile(join(source, name)))
  }
}
