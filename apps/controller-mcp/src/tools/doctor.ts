import { findClaude, findStore } from '@sluice-mcp/claude-process'
import { subcommand } from '../subcommand.js'
import { defineTool } from '../tool.js'

export const doctor = defineTool({
  name: 'claude_doctor',
  description: 'Check the Claude Code installation.',
  effect: 'read-only',
  input: {},
  run: async (_, context) => ({
    binary: findClaude({ env: context.settings.env }).path,
    store: findStore({ env: context.settings.env }).folder,
    output: await subcommand(['doctor'], context),
  }),
})
