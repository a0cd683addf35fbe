// Claude Code's PostToolUse hook calls this with the results of servers that cannot be wrapped: remote ones, those of
// plugins, and connectors. The tool is not listed, so the model cannot call it.
import { hookMayShape, thisMachine } from '@sluice-mcp/client-setup'
import { shapeResult } from '@sluice-mcp/results'
import { BASE_TOOLS, type ContentBlock, isObject, messageOf, parseJson, type ToolResult } from '@sluice-mcp/wire'
import * as z from 'zod'
import type { Caller } from '../caller.js'
import { warnOnce } from '../log.js'
import { textResult } from '../tools/base-tool.js'
import { mayHaveHiddenHooks } from './hidden-hooks.js'
import { hookedBlocks } from './hooked-result.js'

/** Nothing shorter is ever shaped, so it is not worth reading the settings again for. */
const MIN_RESPONSE_LENGTH = 400
/** The last line of a result that a gateway over HTTP, or in a plugin, has shaped. */
const CLOSING_LINE = /^\[.*read_result \{"id":"r\d+/
const GATEWAY_TOOLS: string[] = Object.values(BASE_TOOLS)
const BY_CLIENT = { by: 'client', reason: 'called without Sluice' } as const

/** Claude Code fills each member in as text. */
const inputSchema = z.object({
  results: z.string(),
  server: z.string(),
  source: z.string(),
  tool: z.string(),
  input: z.string(),
  response: z.string(),
  transcript: z.string(),
  agent: z.string().optional(),
})

/** Only refusals are remembered: a hook that may redact can be added in the middle of a session. */
const skippedServers = new Set<string>()
const checkedServers = new Set<string>()

/** `mcp__my_db__run` is the tool `run` of the server `my.db`. */
function ownName(fullName: string, server: string): string {
  const prefix = `mcp__${server.replace(/[^\w-]/g, '_')}__`
  return fullName.startsWith(prefix) ? fullName.slice(prefix.length) : fullName.replace(/^mcp__.*?__/, '')
}

function mayHandle({ server, source, results, response }: z.infer<typeof inputSchema>): boolean {
  if (skippedServers.has(server)) return false
  if (response.length < MIN_RESPONSE_LENGTH && checkedServers.has(server)) return true
  const machine = thisMachine({ cwd: process.cwd(), env: process.env })
  const isPlugin = results.startsWith('plugin:')
  const allowed = hookMayShape(machine, { server, source, results, isPlugin }) && !mayHaveHiddenHooks()
  if (allowed) checkedServers.add(server)
  else skippedServers.add(server)
  return allowed
}

async function shapedBlocks(given: unknown, caller: Caller): Promise<ContentBlock[] | undefined> {
  const hooked = inputSchema.parse(given)
  const { server, input, response, transcript, agent } = hooked
  const name = ownName(hooked.tool, server)
  if (GATEWAY_TOOLS.includes(name) || !mayHandle(hooked)) return
  const content = await hookedBlocks(response, transcript)
  if (!content || CLOSING_LINE.test(content.at(-1)?.text ?? '')) return

  const tool = { id: `${server}/${name}`, server, definition: { name, inputSchema: {} } }
  const args = parseJson(input)
  const result = { content }
  const shaped =
    response.length < MIN_RESPONSE_LENGTH
      ? { shown: result, shapeSteps: [] }
      : await shapeResult(result, tool, { ...caller.resultSettings, agent, args: isObject(args) ? args : {} })
  // The hook runs after the call, and is not told how long that took.
  const ended = { name: tool.id, tool, args, approval: BY_CLIENT, sent: true, startedAt: Date.now(), durationMs: 0 }
  await caller.gateway.recorder?.logCall({ ...ended, result, ...shaped }, { caller, via: 'hook' })
  return shaped.shapeSteps.some((step) => step !== 'repeated') ? shaped.shown.content : undefined
}

/** The call has run, so after any failure its result goes on as it is. */
export async function answerHook(input: unknown, caller: Caller): Promise<ToolResult> {
  const blocks = await shapedBlocks(input, caller).catch((error: unknown) => {
    warnOnce(`The hook left a result as it was: ${messageOf(error)}`)
  })
  const hookSpecificOutput = blocks ? { hookEventName: 'PostToolUse', updatedMCPToolOutput: blocks } : undefined
  return textResult(JSON.stringify({ hookSpecificOutput }))
}
