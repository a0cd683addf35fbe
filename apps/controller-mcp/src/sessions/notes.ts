// What a caller would not expect of a start or a message.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { ClaudeSession } from '@sluice-mcp/claude-process'

const IN_CLAUDE_FOLDER = ['CLAUDE.md', 'settings.json', 'settings.local.json', 'agents', 'commands', 'rules', 'skills']
const PROJECT_FILES = ['CLAUDE.md', '.mcp.json', ...IN_CLAUDE_FOLDER.map((name) => join('.claude', name))]

export function trustNote({ settings, state }: ClaudeSession): string | undefined {
  if (settings.projectSettings || !PROJECT_FILES.some((name) => existsSync(join(state.cwd, name)))) return undefined
  return 'Untrusted folder: its CLAUDE.md, hooks, .mcp.json and settings are not loaded, except deny and ask rules. The user can trust it by running claude there.'
}

/** Ask before the prompt is sent. */
export const mentionNote = (session: ClaudeSession, prompt: string | undefined): string | undefined =>
  prompt !== undefined && session.ignoresMentions(prompt)
    ? "Sent as plain text, with no file attached: an @path may lead outside the session's folder."
    : undefined
