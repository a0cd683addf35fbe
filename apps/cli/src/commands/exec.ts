import { guardedCaller } from '../approval/agent-guard.js'
import { defineCommand } from '../command.js'
import { callContext } from '../results/call-context.js'
import { printResult } from '../results/print-result.js'
import { readText } from '../shell/read-text.js'

export const command = defineCommand({
  usage: 'FILE|-',
  arity: [1, 1],
  details: `The script is the body of an async JavaScript function, with call(id, args), search(query) and console.log.
It has no files, network or modules. What it logs and returns is printed.`,
  flags: { json: { type: 'boolean', help: 'print the MCP result' } },
  takes: 'scope',
  examples: [`echo 'return (await call("memory/read_graph")).entities.length' | sluice exec -`],
  async run(invocation): Promise<number> {
    const {
      args: [file = ''],
      shell,
    } = invocation
    const caller = await guardedCaller(invocation)
    const code = await readText(shell, file)
    return printResult(await caller.runScript(code, callContext(invocation, 'Running the script')), invocation)
  },
})
