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

/** Nothing shorter is ever shaped, so it is not worth reading the settings for. */
const MIN_RESPONSE_LENGTH = 400
/** The last line of a result that a gateway over HTTP, or in a plugin, has shaped. */
const CLOSING_LINE = /^\[.*read_result \{"id":"r\d+/
const GATEWAY_TOOLS: string[] = Object.values(BASE_TOOLS)

/** Claude Code fills each member in as text. */
const inputSchema = z.object({
  results: z.string(),
  server: z.string(),
  source: z.string(),
  tool: z.string(),
  input: z.string(),
  response: z.string(),
  transcript: z.string(),
})

/** Only refusals are remembered: a hook that may redact can be added in the middle of a session. */
const skippedServers = new Set<string>()

/** `mcp__my_db__run` is the tool `run` of the server `my.db`. */
function ownName(fullName: string, server: string): string {
  const prefix = `mcp__${server.replace(/[^\w-]/g, '_')}__`
  return fullName.startsWith(prefix) ? fullName.slice(prefix.length) : fullName.replace(/^mcp__.*?__/, '')
}

async function shapedBlocks(given: unknown, caller: Caller): Promise<ContentBlock[] | undefined> {
  const { results, server, source, tool, input, response, transcript } = inputSchema.parse(given)
  const name = ownName(tool, server)
  if (response.length < MIN_RESPONSE_LENGTH || GATEWAY_TOOLS.includes(name) || skippedServers.has(server)) return
  const machine = thisMachine({ cwd: process.cwd(), env: process.env })
  if (!hookMayShape(machine, { server, source, results }) || mayHaveHiddenHooks()) {
    skippedServers.add(server)
    return
  }
  const content = await hookedBlocks(response, transcript)
  if (!content || CLOSING_LINE.test(content.at(-1)?.text ?? '')) return
  const args = parseJson(input)
  const { shown, shapeSteps } = await shapeResult(
    { content },
    { id: `${server}/${name}`, server, definition: { name, inputSchema: {} } },
    { ...caller.resultSettings, args: isObject(args) ? args : {} },
  )
  return shapeSteps.some((step) => step !== 'repeated') ? shown.content : undefined
}

/** The call has run, so after any failure its result goes on as it is. */
export async function answerHook(input: unknown, caller: Caller): Promise<ToolResult> {
  const blocks = await shapedBlocks(input, caller).catch((error: unknown) => {
    warnOnce(`The hook left a result as it was: ${messageOf(error)}`)
  })
  const hookSpecificOutput = blocks ? { hookEventName: 'PostToolUse', updatedMCPToolOutput: blocks } : undefined
  return textResult(JSON.stringify({ hookSpecificOutput }))
}
