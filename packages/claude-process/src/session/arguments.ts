import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { SessionSettings } from './options.js'

interface SessionArguments {
  args: string[]
  /** Removes the files that `args` names. */
  removeFiles(): void
}

/** Each value is joined to its flag by `=`, so none can be read as a flag of its own. */
export function sessionArguments(settings: SessionSettings, sessionId: string): SessionArguments {
  // A command line is short and other users can read it, so prompts and server keys go in private files.
  let folder: string | undefined
  function inFile(name: string, content: string | object | undefined): string | undefined {
    if (content === undefined) return undefined
    folder ??= mkdtempSync(join(tmpdir(), 'claude-process-'))
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o600 })
    return join(folder, name)
  }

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
    'system-prompt-file': inFile('system-prompt.txt', settings.systemPrompt),
    'append-system-prompt-file': inFile('appended-prompt.txt', settings.appendSystemPrompt),
    'mcp-config': inFile('mcp.json', mcpServers && { mcpServers }),
    'strict-mcp-config': settings.strictMcp,
    settings: settings.settings && JSON.stringify(settings.settings),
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
    removeFiles: () => folder && rmSync(folder, { recursive: true, force: true }),
  }
}
