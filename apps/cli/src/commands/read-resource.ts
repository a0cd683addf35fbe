import { objectsIn } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { CliError } from '../error.js'
import { discover } from '../listing/discover.js'
import { callContext } from '../results/call-context.js'
import { saveToFlag, textOfBlock } from '../results/print-result.js'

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
    const { view } = caller
    const { server: owner, uri } = server === undefined ? await view.locateResource(given) : { server, uri: given }
    if (!view.servers.some(({ name }) => name === owner)) {
      throw new CliError('BAD_USAGE', `The resources of ${owner} are outside the scope.`)
    }
    const result = await view.catalog.upstream(owner).request('resources/read', { uri }, callContext(invocation, uri))
    if (flags.json) return out.json(result)
    for (const content of objectsIn(result.contents)) out.data(await textOfBlock(content, invocation))
  },
})
