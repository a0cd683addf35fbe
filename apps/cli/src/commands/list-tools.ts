import { firstSentence } from '@sluice-mcp/catalog'
import { isReadOnly, messageOf } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { byServer, catalogTools } from '../listing/catalog-file.js'
import { discover, refreshFlag } from '../listing/discover.js'
import { itemLine } from '../listing/lines.js'
import { perListing } from '../listing/per-listing.js'
import { saveCatalog } from '../listing/save-catalog.js'

export const command = defineCommand({
  usage: '[SERVER]',
  arity: [0, 1],
  details: `The file has every tool with its schema. It goes in .claude/skills/mcp-management/assets/ if the project
has that skill, else in the cache. [read] marks a tool that is read-only.`,
  flags: {
    refresh: refreshFlag,
    out: { type: 'string', value: 'FILE', help: 'save the catalog here instead' },
    json: { type: 'boolean', help: 'print [{server, tools}], with whole definitions' },
  },
  takes: 'scope',
  examples: ['sluice list-tools', 'sluice list-tools memory --json'],
  async run({ args: [server], flags, shell, out, session }): Promise<void> {
    const caller = await session.caller()
    await discover(caller, out, { server, refresh: flags.refresh })
    const { view, gateway } = caller
    // Saved first: a reader such as `less` may hold the output up for long.
    const saved = await saveCatalog(gateway, session.project.folder, shell, flags.out).catch((error) => {
      if (flags.out !== undefined) throw error
      out.warn(`tools.json was not saved. ${messageOf(error)}`)
    })
    const listing = perListing(view, JSON.stringify([server, flags.json, out.look]), () => {
      const servers = byServer(view.index.tools.filter((tool) => server === undefined || tool.server === server))
      if (flags.json) return Buffer.from(out.renderJson(servers))
      const lines = servers
        .flatMap(catalogTools)
        .map((tool) => itemLine(tool.id, firstSentence(tool.definition), isReadOnly(tool) ? '[read]' : ''))
      return Buffer.from(out.render(lines.map((line) => [line, '\n'])))
    })
    out.bytes(listing)
    if (!saved) return
    const lacking = saved.lacking.length > 0 ? `, without those of ${saved.lacking.join(', ')},` : ''
    out.note(`Saved ${saved.tools} tools${lacking} to ${saved.path}`)
  },
})
