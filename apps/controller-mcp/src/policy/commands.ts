// Whatever would let the caller run a command, or reach outside the session's folder, without an approval needs
// --allow-commands. Rules and server fields are checked against lists of what is allowed, so new ones are refused too.
import type { SessionOptions } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { Settings } from '../settings.js'

const WEB_RULE = /^(WebFetch|WebSearch)(\([^(),]*\))?$/
const MCP_RULE = /^mcp__([\w-]+?)(__[\w*-]+)?$/
const FILE_RULE = /^(Read|Glob|Grep|Edit|Write|NotebookEdit)(?:\(([^(),]+)\))?$/
const LEAVES_FOLDER = /^[/\\~\s]|\.\.|:/
const READING_TOOLS = ['Read', 'Glob', 'Grep']
// They change what runs unasked, and save that for every later session. Alone, `/config` only lists its keys.
const SETTINGS_COMMAND = /^\s*(\/auto-mode-setup(?!\S)|\/(?:config|settings)(?=\s+\S))/i
const REMOTE_FIELDS = ['type', 'url', 'headers']
// In plan mode the CLI would otherwise let its classifier approve commands.
const ASKING_ONLY = { disableAutoMode: 'disable', permissions: { disableBypassPermissionsMode: 'disable' } }

export function requireAllowCommands({ allowCommands }: Settings, what: string): void {
  if (allowCommands) return
  const remedy = 'The user must start the controller with --allow-commands.'
  throw new ControllerError('NOT_ALLOWED', `${what} could run commands without an approval. ${remedy}`)
}

/** The options as a session may have them. */
export function confine(settings: Settings, options: SessionOptions): SessionOptions {
  const { allowCommands, allowRules } = settings
  const asked = options.allowedTools?.filter((rule) => !allowRules.includes(rule)) ?? []
  if (allowCommands) return { ...options, allowedTools: [...allowRules, ...asked] }
  const { permissionMode, mcpServers = {} } = options
  if (permissionMode === 'auto' || permissionMode === 'bypassPermissions') {
    requireAllowCommands(settings, `permissionMode ${permissionMode}`)
  }
  for (const [name, server] of Object.entries(mcpServers)) {
    if (!isPlainRemote(server))
      requireAllowCommands(settings, `MCP server "${name}" is more than type, url and headers, and`)
  }
  const allowedTools = [...allowRules, ...asked.map((rule) => confineRule(rule, Object.keys(mcpServers)))]
  const confined = { ...options, allowedTools, settings: ASKING_ONLY }
  if (permissionMode !== 'acceptEdits') return confined
  // That mode also runs commands such as `rm` and `mv` unasked.
  return { ...confined, permissionMode: 'default', allowedTools: [...allowedTools, 'Edit(./**)'] }
}

export function checkMessage(settings: Settings, prompt: string): void {
  const command = SETTINGS_COMMAND.exec(prompt)?.[1]
  if (command) requireAllowCommands(settings, `Changing settings with ${command}`)
}

function confineRule(rule: string, givenServers: string[]): string {
  // Elsewhere, a write could replace a program on the PATH, and a read could take the user's keys.
  const [, tool, path = './**'] = FILE_RULE.exec(rule) ?? []
  if (tool && !LEAVES_FOLDER.test(path)) return `${READING_TOOLS.includes(tool) ? tool : 'Edit'}(${path})`
  // One of the user's own servers may be a shell, or this controller with its claude_respond.
  const isGivenServer = givenServers.some((name) => name === MCP_RULE.exec(rule)?.[1])
  if (WEB_RULE.test(rule) || isGivenServer) return rule
  const risk = tool ? "reach outside the session's folder" : 'run commands'
  const remedy = 'The user must start the controller with --allow-rule for it, or --allow-commands.'
  throw new ControllerError('NOT_ALLOWED', `Pre-approving "${rule}" could ${risk} without an approval. ${remedy}`)
}

// `${NAME}` would send a variable of the user's, such as the API key, to a host of the caller's choice.
const isPlainRemote = (server: Record<string, unknown>): boolean =>
  (server.type === 'http' || server.type === 'sse') &&
  Object.keys(server).every((field) => REMOTE_FIELDS.includes(field)) &&
  !JSON.stringify(server).includes('${')
