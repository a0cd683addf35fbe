import { createFileStore, LOCAL_OWNER, readWholeResult } from '@sluice-mcp/results'
import { defineCommand } from '../command.js'
import { wholeNumber } from '../flags.js'
import { printResult } from '../results/print-result.js'

export const command = defineCommand({
  usage: 'ID',
  arity: [1, 1],
  details: 'The id comes from run, from call-tool --trim, or from the last line of a result of the gateway.',
  flags: {
    grep: { type: 'string', value: 'REGEX', help: 'only the lines that match' },
    path: { type: 'string', value: 'PATH', help: 'only the JSON at a path, such as items[0].name' },
    offset: { type: 'string', value: 'N', help: 'start at this character' },
    json: { type: 'boolean', help: 'print the MCP result' },
  },
  examples: ['sluice read-result ID --grep "error|warning"'],
  async run(invocation): Promise<number> {
    const {
      args: [id = ''],
      flags,
      out,
    } = invocation
    const request = { id, grep: flags.grep, path: flags.path, offset: wholeNumber('offset', flags.offset) }
    const result = await readWholeResult(request, { store: createFileStore(), owner: LOCAL_OWNER })
    if (flags.json) return printResult(result, invocation)
    const [data, ...notes] = result.content ?? []
    const code = await printResult({ ...result, content: data && [data] }, invocation)
    // The closing line of a whole text says nothing new. That of a search has the count, and says if it was cut short.
    if (flags.grep) for (const { text = '' } of notes) out.note(text)
    return code
  },
})
