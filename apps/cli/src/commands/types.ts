import { typeDeclarations } from '@sluice-mcp/catalog'
import { defineCommand } from '../command.js'
import { catalogFlag, discover, refreshFlag } from '../listing/discover.js'

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: 'They declare call() and search(), so that an editor can check a script for exec.',
  flags: {
    out: { type: 'string', value: 'FILE', help: 'write them here instead' },
    refresh: refreshFlag,
    catalog: catalogFlag,
  },
  takes: 'scope',
  examples: ['sluice types --out sluice.d.ts'],
  async run({ flags, shell, out, session }): Promise<void> {
    const caller = await session.caller()
    await discover(caller, out, { refresh: flags.refresh })
    const { tools } = caller.view.index
    const declarations = typeDeclarations(tools)
    if (flags.out !== undefined) {
      await shell.save(flags.out, declarations)
      out.note(`Saved the types of ${tools.length} tools to ${flags.out}`)
    }
    if (flags.json) out.json({ tools: tools.length, declarations })
    else if (flags.out === undefined) out.print(declarations.trimEnd())
  },
})
