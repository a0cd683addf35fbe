import { locateResource } from '@sluice-mcp/gateway-mcp'
import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { discover } from '../listing/discover.js'
import { callContext } from '../results/call-context.js'
import { objectsIn, saveToFlag, textOfBlock } from '../results/print-result.js'

export const command = defineCommand({
  usage: '[SERVER] URI',
  arity: [1, 2],
  details: 'Binary content is saved, and its path printed.',
  flags: { 'save-to': saveToFlag, json: { type: 'boolean', help: 'print the MCP result' } },
  takes: 'scope',
  examples: ['sluice read-resource everything demo://resource/dynamic/text/1'],
  async run(invocation): Promise<void> {
    const { args, flags, out, session } = invocation
    const [given = '', server] = args.toReversed()
    const caller = await session.caller()
    await discover(caller, out, { server })
    const { upstream, uri } =
      server === undefined
        ? locateResource(caller.view, given)
        : { upstream: caller.view.servers.find(({ name }) => name === server), uri: given }
    if (!upstream) throw new CliError('BAD_USAGE', `The resources of ${server} are outside the scope.`)
    const result = await upstream.request('resources/read', { uri }, callContext(invocation, uri))
    if (flags.json) return out.json(result)
    for (const content of objectsIn(result.contents)) out.data(await textOfBlock(content, invocation))
  },
})
