import { isReadOnly, reviveNumbers } from '@sluice-mcp/wire'
import { guardedCaller } from '../approval/agent-guard.js'
import { readArguments, splitName } from '../arguments/read-arguments.js'
import { typedPairs } from '../arguments/typed-pairs.js'
import { defineCommand } from '../command.js'
import { callContext } from '../results/call-context.js'
import { warnNotStored } from '../results/not-stored.js'
import { printResult, saveToFlag } from '../results/print-result.js'

export const command = defineCommand({
  usage: 'SERVER TOOL [JSON | @FILE | -] [key=value ...]',
  takesPairs: true,
  arity: [1, Number.POSITIVE_INFINITY],
  details: `SERVER/TOOL works too, and so does a TOOL that only one server has.
Pairs are typed by the tool's schema; repeat a key for a list.
Text is printed whole. Images are saved, and their paths printed.`,
  flags: {
    trim: { type: 'boolean', help: 'trim the result, and preview a large one; read-result gives the rest' },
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
    const caller = await guardedCaller(invocation)
    const { server, id, words } = splitName(args, caller.gateway.config)
    if (server !== undefined) caller.requireServer(server)
    const { object, pairs } = await readArguments(words, shell)
    const result = await caller.call(id, object, callContext(invocation, id), {
      trim: flags.trim === true,
      completeArguments: (tool) => reviveNumbers({ ...object, ...typedPairs(pairs, tool.definition) }),
      onCall({ tool, shapeError }) {
        if (tool && isReadOnly(tool)) session.noteOnlyRead()
        if (shapeError) warnNotStored(out)
      },
    })
    return printResult(result, invocation)
  },
})
