import { homedir } from 'node:os'
import { join } from 'node:path'
import { type Environment, findStore } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'

/** The file that holds a client's `mcpServers`. */
export function clientFile(client: string, env: Environment, platform = process.platform): string {
  // Claude Code itself does not know CLAUDE_HOME.
  if (client === 'claude-code') return findStore({ env: { ...env, CLAUDE_HOME: undefined } }).configFile
  if (client === 'claude-desktop') return join(appData(env, platform), 'Claude', 'claude_desktop_config.json')
  throw new ControllerError('BAD_SETTING', `Unknown client "${client}". Name claude-code or claude-desktop.`)
}

function appData(env: Environment, platform: NodeJS.Platform): string {
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return env.XDG_CONFIG_HOME || join(homedir(), '.config')
}
