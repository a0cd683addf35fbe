import { existsSync, readlinkSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Config } from '@sluice-mcp/catalog'
import { stablePath } from '@sluice-mcp/client-setup'
import { memberText, readJsonFile, removeMember, setMember } from '@sluice-mcp/user-files'
import { variablesIn } from '@sluice-mcp/user-files/paths'
import { parse } from 'jsonc-parser'
import * as z from 'zod'
import { SERVER_NAME } from '../delegate/backend.js'
import { gatewayScript } from '../own-command.js'
import type { Environment } from '../shell/shell.js'
import { type FileEdit, isLink, planEdit } from './edit.js'

interface GatewayCommand {
  command: string
  args: string[]
}

/** Gives the project's Gemini settings the gateway as one more server. */
export function planGeminiSettings(folder: string, config: Config, configPath: string, env: Environment): FileEdit {
  const file = join(folder, '.gemini', 'settings.json')
  // A common recipe links the settings to the config, often with a path that leads nowhere. Through such a link, the
  // gateway would be written into its own config.
  const replacesLink =
    isLink(file) &&
    (existsSync(file) ? realpathSync(file) === realpathSync(configPath) : basename(readlinkSync(file)) === '.mcp.json')
  const userFile = join(env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json')
  const userServers = readJsonFile(userFile, z.object({ mcpServers: z.looseObject({}).default({}) })).mcpServers
  const edit = planEdit(file, (before = '') => {
    const own = replacesLink ? removeMember(removeMember(before, ['mcpServers']), ['sluice']) : before
    // A project's entry would hide the user's of the same name, such as the one that `init` made.
    const hides = Object.hasOwn(userServers, SERVER_NAME) && memberText(own, ['mcpServers', SERVER_NAME]) === undefined
    const entry = ['mcpServers', hides ? `${SERVER_NAME}-project` : SERVER_NAME]
    const command = stablePath(process.execPath, env)
    const args = [stablePath(gatewayScript), '--config', resolve(configPath)]
    return withGateway(own, entry, { command, args }, variablesOf(config))
  })
  return { ...edit, replacesLink }
}

/** Gemini CLI hides variables that look secret from a server, unless its entry names them. */
function variablesOf({ servers }: Config): Record<string, string> {
  // The editors' own, such as workspaceFolder, are no part of the environment.
  const names = variablesIn(JSON.stringify(servers)).filter((name) => name === name.toUpperCase())
  return Object.fromEntries(names.map((name) => [name, `\${${name}}`]))
}

/** An earlier entry for the same config follows Sluice to where it is now. Any other is the user's. */
function withGateway(
  text: string,
  entry: string[],
  gateway: GatewayCommand,
  variables: Record<string, string>,
): string | undefined {
  const written = memberText(text, entry)
  const old: (Partial<GatewayCommand> & { env?: object }) | undefined = written && parse(written)
  if (written !== undefined) {
    const [script, ...rest] = Array.isArray(old?.args) ? old.args : []
    if (!`${script}`.endsWith('sluice-gateway.js') || !isDeepStrictEqual(rest, gateway.args.slice(1))) return undefined
  }
  const missing = Object.entries(variables).filter(([name]) => !Object.hasOwn(old?.env ?? {}, name))
  const moved = Object.entries(gateway).filter(([key, value]) => !isDeepStrictEqual(old?.[key as 'args'], value))
  return [
    ...moved.map(([key, value]) => ({ path: [key], value })),
    ...missing.map(([name, value]) => ({ path: ['env', name], value })),
  ].reduce((edited, { path, value }) => setMember(edited, [...entry, ...path], value), text)
}
