import { describeTool } from '@sluice-mcp/catalog'
import type { CatalogTool } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { explain } from '../error.js'
import { catalogFlag, discover } from '../listing/discover.js'

export const command = defineCommand({
  usage: 'ID...',
  arity: [1, Number.POSITIVE_INFINITY],
  details: 'An id is SERVER/TOOL, or a name that only one server has.',
  flags: { catalog: catalogFlag, json: { type: 'boolean', help: 'print [{id, server, definition}]' } },
  takes: 'scope',
  examples: ['sluice describe memory/create_entities memory/search_nodes'],
  async run({ args, flags, out, session }): Promise<void> {
    const caller = await session.caller()
    const [first = '', second = '/'] = args
    // As call-tool takes it.
    const asWords = args.length === 2 && Object.hasOwn(caller.gateway.config.servers, first) && !second.includes('/')
    const ids = asWords ? [`${first}/${second}`] : [...new Set(args)]
    const find = async (id: string): Promise<CatalogTool> => {
      const server = caller.view.catalog.serverNamedIn(id)
      if (server !== undefined) await discover(caller, out, { server })
      return caller.find(id)
    }
    const outcomes = await Promise.allSettled(ids.map(find))
    const tools = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []))
    const [error, ...others] = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? outcome.reason : []))
    if (flags.json && !error) out.json(tools)
    if (!flags.json && tools.length > 0) out.print(tools.map(describeTool).join('\n\n'))
    for (const other of others) out.warn(explain(other))
    if (error) throw error
  },
})
