import type { Environment } from './shell.js'

/** What Claude Code, Codex, Gemini CLI, Copilot CLI, opencode, Cursor and others set for the commands that their models run. */
const AGENT_VARIABLES = [
  'CLAUDECODE',
  'CODEX_THREAD_ID',
  'GEMINI_CLI',
  'COPILOT_AGENT_SESSION_ID',
  'OPENCODE',
  'CURSOR_AGENT',
  'AI_AGENT',
]

export const isAgentsShell = (env: Environment): boolean => AGENT_VARIABLES.some((name) => env[name])
