import { createFileStore, LOCAL_OWNER, readWholeResult } from '@sluice-mcp/results'
import { defineCommand } from '../command.js'
import { wholeNumber } from '../flags.js'
import { logRead } from '../monitoring/log-read.js'
import { printResult } from '../results/print-result.js'

export const command = defineCommand({
  usage: 'ID',
  arity: [1, 1],
  details:
    'The id comes from results, from run, from call-tool --trim, or from the last line of a result of the gateway.',
  flags: {
    lines: { type: 'string', value: 'RANGES', help: 'only these lines, such as 10-40,90-120' },
    grep: { type: 'string', value: 'REGEX', help: 'only the lines that match, and how many do' },
    context: { type: 'string', value: 'N', help: 'lines around each match (2)' },
    query: { type: 'string', value: 'WORDS', help: 'only the passages that fit best' },
    limit: { type: 'string', value: 'N', help: 'at most this many matches or passages' },
    path: { type: 'string', value: 'PATH', help: 'only the JSON at a path, such as items[0].name' },
    code: { type: 'string', value: 'JS', help: 'what a function body returns, given text, lines and json' },
    offset: { type: 'string', value: 'N', help: 'start at this character' },
    json: { type: 'boolean', help: 'print the MCP result' },
  },
  examples: ['sluice read-result ID --grep "error|warning"', 'sluice read-result ID --code "return json.items.length"'],
  async run(invocation): Promise<number> {
    const {
      args: [id = ''],
      flags,
      out,
    } = invocation
    const { lines, grep, query, path, code } = flags
    const numbers = {
      offset: wholeNumber('offset', flags.offset),
      context: wholeNumber('context', flags.context),
      limit: wholeNumber('limit', flags.limit),
    }
    const request = { id, lines, grep, query, path, code, ...numbers }
    const startedAt = Date.now()
    const settings = { store: createFileStore(), owner: LOCAL_OWNER, inShell: !flags.json }
    const result = await readWholeResult(request, settings)
    logRead(id, result, startedAt, invocation)
    if (flags.json) return printResult(result, invocation)
    const [data, ...notes] = result.content ?? []
    const exitCode = await printResult({ ...result, content: data && [data] }, invocation)
    // The closing line of a whole text says nothing new. That of a search has the count, and says if it was cut short.
    if (flags.grep) for (const { text = '' } of notes) out.note(text)
    return exitCode
  },
})
