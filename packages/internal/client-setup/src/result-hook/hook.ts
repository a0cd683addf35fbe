// The PostToolUse hook that lets Sluice shape the results of the servers that it cannot wrap. It starts no process:
// Claude Code calls a tool of the entry that serves `read_result`.
import { RESULT_HOOK_TOOL } from '@sluice-mcp/wire'
import * as z from 'zod'

const ownHookSchema = z.object({
  hooks: z.tuple([z.object({ type: z.literal('mcp_tool'), tool: z.literal(RESULT_HOOK_TOOL) })]),
})

export const isResultHook = (group: unknown): boolean => ownHookSchema.safeParse(group).success

/** Which servers it leaves alone is decided at each call, so that it holds for hooks and servers that come later. */
export function resultHook(resultsEntry: string): object {
  const input = {
    results: resultsEntry,
    server: '${mcp_server.name}',
    source: '${mcp_server.source}',
    tool: '${tool_name}',
    input: '${tool_input}',
    response: '${tool_response}',
    transcript: '${transcript_path}',
    agent: '${agent_id}',
  }
  return {
    matcher: `^mcp__(?!${resultsEntry.replaceAll(':', '_')}__)`,
    hooks: [{ type: 'mcp_tool', server: resultsEntry, tool: RESULT_HOOK_TOOL, input }],
  }
}
