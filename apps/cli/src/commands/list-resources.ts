import { defineCommand } from '../command.js'
import { discover, refreshFlag } from '../listing/discover.js'
import { itemLine } from '../listing/lines.js'

export const command = defineCommand({
  usage: '[SERVER]',
  arity: [0, 1],
  flags: { refresh: refreshFlag },
  takes: 'scope',
  examples: ['sluice list-resources'],
  async run({ args: [only], flags, out, session }): Promise<void> {
    const caller = await session.caller()
    await discover(caller, out, { server: only, refresh: flags.refresh, lists: ['resources', 'resourceTemplates'] })
    const resources = caller.view.servers
      .filter(({ name }) => only === undefined || name === only)
      .flatMap(({ name: server, listing }) =>
        [...(listing?.resources ?? []), ...(listing?.resourceTemplates ?? [])].map((item) => ({ ...item, server })),
      )
    if (flags.json) return out.json(resources)
    if (resources.length === 0) return out.note('No resources.')
    out.lines(
      resources.map((item: Record<string, unknown>) =>
        itemLine(`${item.server}`, item.uri ?? item.uriTemplate, item.name, item.description),
      ),
    )
  },
})
