import { isReadOnly } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, reviveNumbers, type ToolResult } from '@sluice-mcp/wire'
import { readArguments, splitName } from '../arguments/read-arguments.js'
import { typedPairs } from '../arguments/typed-pairs.js'
import { defineCommand } from '../command.js'
import { callContext } from '../results/call-context.js'
import { isStored } from '../results/is-stored.js'
import { printResult, saveToFlag } from '../results/print-result.js'

/** In the last line of a result that was trimmed or paged. */
const RESULT_ID = /read_result \{"id":"([^"]+)"/

export const command = defineCommand({
  usage: 'SERVER TOOL [JSON | @FILE | -] [key=value ...]',
  arity: [1, Number.POSITIVE_INFINITY],
  details: `SERVER/TOOL works too, and so does a TOOL that only one server has.
Pairs are typed by the tool's schema; repeat a key for a list.
Text is printed whole. Images are saved, and their paths printed.`,
  flags: {
    trim: { type: 'boolean', help: "apply the gateway's trim rules and budget; read-result gives the rest" },
    'save-to': saveToFlag,
    json: { type: 'boolean', help: 'print the MCP result' },
  },
  takes: 'scope',
  examples: [
    'sluice call-tool filesystem read_text_file path=/etc/hosts head=3',
    `sluice call-tool memory search_nodes '{"query":"React"}'`,
    'sluice call-tool memory create_entities @entities.json',
  ],
  async run(invocation): Promise<number> {
    const { args, flags, shell, out, session } = invocation
    const caller = await session.caller()
    const { server, id, words } = splitName(args, caller.gateway.config)
    if (server !== undefined) caller.requireServer(server)
    const { object, pairs } = await readArguments(words, shell)
    // The guard is the first to see the live schema, and the arguments are checked after it.
    const guard = (tool: CatalogTool): void => {
      if (isReadOnly(tool)) session.noteOnlyRead()
      if (pairs.size > 0)
        Object.defineProperties(object, Object.getOwnPropertyDescriptors(typedPairs(pairs, tool.definition)))
      reviveNumbers(object)
    }
    let whole: ToolResult | undefined
    const result = await caller.gateway
      .caller({
        ...caller.options,
        onCall: (call) => {
          whole = call.result
        },
      })
      .call(id, object, callContext(invocation, id), { trim: flags.trim === true, guard })
    const [, stored] = (result !== whole && RESULT_ID.exec(result.content?.at(-1)?.text ?? '')) || []
    return printResult(whole && stored && !(await isStored(stored, out)) ? whole : result, invocation)
  },
})
