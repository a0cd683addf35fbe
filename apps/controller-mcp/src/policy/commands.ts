// Whatever would let the caller have a command run without an approval needs --allow-commands.
// Each check lists what is allowed, so a tool or a field that Claude Code adds later is refused too.
import type { SessionOptions } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { Settings } from '../settings.js'

const READING_RULE = /^(Read|Glob|Grep|WebFetch|WebSearch)(\([^(),]*\))?$/
const MCP_RULE = /^mcp__([\w-]+?)(__[\w*-]+)?$/
const EDIT_RULE = /^(?:Edit|Write|NotebookEdit)(?:\((?![/\\~\s]|.*(?:\.\.|:))([^(),]+)\))?$/
const REMOTE_FIELDS = ['type', 'url', 'headers']
// In plan mode the CLI would otherwise let its classifier approve commands.
const ASKING_ONLY = { disableAutoMode: 'disable', permissions: { disableBypassPermissionsMode: 'disable' } }

export function requireAllowCommands({ allowCommands }: Settings, what: string, flags = '--allow-commands'): void {
  if (allowCommands) return
  const remedy = `The user must start the controller with ${flags}.`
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
  const confined = asked.map((rule) => confineRule(settings, rule, Object.keys(mcpServers)))
  return { ...options, allowedTools: [...allowRules, ...confined], settings: ASKING_ONLY }
}

export function checkMessage(settings: Settings, prompt: string): void {
  // They change what runs unasked, and save that for every later session.
  const command = /^\s*(\/(?:config|settings|auto-mode-setup))\s+\S/i.exec(prompt)?.[1]
  if (command) requireAllowCommands(settings, `Changing settings with ${command}`)
}

function confineRule(settings: Settings, rule: string, givenServers: string[]): string {
  // A write anywhere could replace a program on the PATH, so approved edits are kept to the session's folder.
  const edit = EDIT_RULE.exec(rule)
  if (edit) return `Edit(${edit[1] ?? './**'})`
  // One of the user's own servers may be a shell, or this controller with its claude_respond.
  const isGivenServer = givenServers.some((name) => name === MCP_RULE.exec(rule)?.[1])
  if (!READING_RULE.test(rule) && !isGivenServer)
    requireAllowCommands(settings, `Pre-approving "${rule}"`, '--allow-rule for it, or --allow-commands')
  return rule
}

// `${NAME}` would send a variable of the user's, such as the API key, to a host of the caller's choice.
const isPlainRemote = (server: Record<string, unknown>): boolean =>
  (server.type === 'http' || server.type === 'sse') &&
  Object.keys(server).every((field) => REMOTE_FIELDS.includes(field)) &&
  !JSON.stringify(server).includes('${')
