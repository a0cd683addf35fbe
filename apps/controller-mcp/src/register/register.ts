import { realpathSync } from 'node:fs'
import { type Environment, findClaude, findStore, workingFolder } from '@sluice-mcp/claude-process'
import { claudeCodeFile, claudeDesktopFile, stablePath, thisMachine } from '@sluice-mcp/client-setup'
import { readScopeRequest } from '@sluice-mcp/scoping'
import { readFileText, writeFileText, writePrivateFile } from '@sluice-mcp/user-files'
import { ControllerError } from '../error.js'
import type { Flags } from '../flags.js'
import { toolsInScope } from '../scope.js'
import { readSettings } from '../settings.js'
import { type ServerEntry, withoutServer, withServer } from './edit-config.js'

const NAME = 'sluice-controller'

export async function register(clients: string[], flags: Flags): Promise<void> {
  const { env } = process
  const files = clientFiles(clients, env)
  const entry = serverEntry(flags, env)
  for (const file of files) {
    const changed = await edit(file, (text) => withServer(text, NAME, entry))
    console.log(changed ? `Registered ${NAME} in ${file}. Restart the client.` : `${NAME} is already in ${file}.`)
  }
}

export async function unregister(clients: string[], flags: Flags): Promise<void> {
  const [flag] = Object.keys(flags)
  if (flag) throw new ControllerError('BAD_SETTING', `unregister takes no --${flag}.`)
  for (const file of clientFiles(clients, process.env)) {
    const changed = await edit(file, (text) => withoutServer(text, NAME))
    console.log(changed ? `Removed ${NAME} from ${file}. Restart the client.` : `${NAME} is not in ${file}.`)
  }
}

const clientFiles = (clients: string[], env: Environment): string[] =>
  (clients.length > 0 ? clients : ['claude-code']).map((client) => clientFile(client, env))

function clientFile(client: string, env: Environment): string {
  const machine = thisMachine({ cwd: process.cwd(), env })
  if (client === 'claude-code') return claudeCodeFile(machine)
  if (client === 'claude-desktop') return claudeDesktopFile(machine)
  throw new ControllerError('BAD_SETTING', `Unknown client "${client}". Name claude-code or claude-desktop.`)
}

/** A client has another PATH, working folder and environment than this shell, so everything is written out in full. */
function serverEntry(flags: Flags, env: Environment): ServerEntry {
  // A mistake is better found here than in the client's log.
  toolsInScope(flags, env)
  const { groups, tools, readOnly } = readScopeRequest(flags, env)
  const { folders } = readSettings(flags, env)
  const resolved = { ...flags, groups, tools, 'read-only': readOnly, 'allow-folder': folders }
  const options = Object.entries(resolved).flatMap(([name, given]) =>
    [given || []].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)),
  )
  const { configDir } = findStore({ env })
  return {
    command: stablePath(process.execPath, env),
    args: [realpathSync(process.argv[1] ?? ''), ...options],
    env: {
      ...foundBinary(env),
      ...(configDir && { [env.CLAUDE_HOME ? 'CLAUDE_HOME' : 'CLAUDE_CONFIG_DIR']: configDir }),
      ...(env.CLAUDE_CONTROLLER_CWD && { CLAUDE_CONTROLLER_CWD: workingFolder({ env }) }),
    },
  }
}

function foundBinary(env: Environment): Record<string, string> {
  try {
    return { CLAUDE_CODE_BIN: findClaude({ env }).path }
  } catch (error) {
    console.error(`sluice-controller: ${(error as Error).message} Until then only transcripts can be read.`)
    return {}
  }
}

/** Returns whether the file has changed. */
async function edit(file: string, change: (text: string) => string): Promise<boolean> {
  try {
    const before = readFileText(file)
    const after = change(before ?? '')
    if (after === (before ?? '')) return false
    const write = before === undefined ? writePrivateFile : writeFileText
    await write(file, after)
    return true
  } catch (cause) {
    throw new ControllerError('BAD_CONFIG', `${file} was left as it is: ${(cause as Error).message}.`, { cause })
  }
}
