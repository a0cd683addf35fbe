import type { SessionSettings } from './options.js'
import { PrivateFiles } from './private-files.js'

interface SessionArguments {
  args: string[]
  /** Files that `args` names, and that the CLI has read by its first turn. */
  startFiles: PrivateFiles
  /** Those that it may read again. */
  lastingFiles: PrivateFiles
}

/** Settings that hold no key. They need no file, which would be left behind if this process were killed. */
const PUBLIC_SETTINGS = ['permissions', 'disableAutoMode', 'sandbox', 'worktree']

/** Each value is joined to its flag by `=`, so none can be read as a flag of its own. */
export function sessionArguments(settings: SessionSettings, sessionId: string): SessionArguments {
  // A command line is short and other users can read it, so prompts and keys go in private files.
  const startFiles = new PrivateFiles()
  const lastingFiles = new PrivateFiles()
  const claudeSettings = settings.settings ?? {}
  const arePublic = Object.keys(claudeSettings).every((key) => PUBLIC_SETTINGS.includes(key))

  const { resume, mcpServers, jsonSchema } = settings
  const flags: Record<string, string | number | boolean | undefined> = {
    print: true,
    verbose: true,
    'input-format': 'stream-json',
    'output-format': 'stream-json',
    'include-partial-messages': true,
    'permission-prompt-tool': !settings.unattended && 'stdio',
    'permission-mode': settings.permissionMode ?? 'default',
    // A headless run skips the trust dialog, and would run a stranger's hooks and MCP servers.
    'setting-sources': !settings.projectSettings && 'user',
    'session-id': sessionId !== resume && sessionId,
    resume,
    'fork-session': resume !== undefined && sessionId !== resume,
    'no-session-persistence': settings.persist === false,
    name: settings.name,
    model: settings.model,
    effort: settings.effort,
    tools: settings.tools?.join(','),
    allowedTools: settings.allowedTools?.join(',') || undefined,
    disallowedTools: settings.disallowedTools?.join(','),
    'system-prompt-file': startFiles.write('system-prompt.txt', settings.systemPrompt),
    'append-system-prompt-file': startFiles.write('appended-prompt.txt', settings.appendSystemPrompt),
    'mcp-config': startFiles.write('mcp.json', mcpServers && { mcpServers }),
    'strict-mcp-config': settings.strictMcp,
    settings: arePublic ? JSON.stringify(claudeSettings) : lastingFiles.write('settings.json', claudeSettings),
    worktree: settings.worktree,
    'max-turns': settings.maxTurns,
    'max-budget-usd': settings.maxBudgetUsd,
    'json-schema': jsonSchema && JSON.stringify(jsonSchema),
    // A resumed session would otherwise keep the prompt that it recorded, and ignore the new one.
    'system-prompt-snapshot': resume && (settings.systemPrompt ?? settings.appendSystemPrompt) !== undefined && 'off',
  }
  return {
    args: Object.entries(flags)
      .filter(([, value]) => value !== undefined && value !== false)
      .map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
    startFiles,
    lastingFiles,
  }
}
