import { findClaude, findStore } from '@sluice-mcp/claude-process'
import { subcommand } from '../subcommand.js'
import { defineTool } from '../tool.js'

export const doctor = defineTool({
  name: 'claude_doctor',
  description: 'Check the Claude Code installation.',
  effect: 'read-only',
  input: {},
  run: async (_, context) => ({
    binary: findClaude(context.settings).path,
    store: findStore(context.settings).folder,
    output: await subcommand(['doctor'], context),
  }),
})
