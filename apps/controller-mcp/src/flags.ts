import type { parseArgs } from 'node:util'
import { scopeFlags } from '@sluice-mcp/scoping'

export const flags = {
  groups: scopeFlags.groups,
  tools: scopeFlags.tools,
  'read-only': scopeFlags['read-only'],
  'allow-commands': { type: 'boolean' },
  'allow-rule': { type: 'string', multiple: true },
  'allow-folder': { type: 'string', multiple: true },
  'max-budget-usd': { type: 'string' },
  'max-processes': { type: 'string' },
  'max-depth': { type: 'string' },
  'keep-running': { type: 'boolean' },
  'keep-idle': { type: 'string' },
  'keep-exited': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

export type Flags = ReturnType<typeof parseArgs<{ options: typeof flags }>>['values']

export const HELP = `An MCP server, on stdio, that runs, steers and reads Claude Code sessions.

Usage
  sluice-controller [options]
  sluice-controller register [claude-code|claude-desktop] [options]
                          add the server, with these options, to a client
  sluice-controller unregister [claude-code|claude-desktop]
                          take it out again

Options
  --groups LIST           only these groups: sessions, transcripts, admin (or GROUPS)
  --tools LIST            only these tools (or TOOLS)
  --read-only             only tools that change nothing
  --allow-commands        let the caller have commands run without an approval
  --allow-rule RULE       approve one thing in every session, as 'Bash(npm test)'; may be repeated
  --allow-folder DIR      work and read only in and below DIR; may be repeated
  --max-budget-usd USD    what all sessions together may cost in a day
  --max-processes N       live processes (20)
  --max-depth N           controllers nested in each other's sessions (2)
  --keep-running          sessions outlive this controller, and the next one finds them
  --keep-idle SECONDS     with --keep-running, how long an idle session lives (3600)
  --keep-exited SECONDS   how long the output of an ended process is kept (300)

Environment
  CLAUDE_CODE_BIN         the Claude Code program
  CLAUDE_HOME             its store, as is CLAUDE_CONFIG_DIR (~/.claude)
  CLAUDE_CONTROLLER_CWD   the default folder`
