import { firstSentence, signature } from '@sluice-mcp/catalog'
import { hitLines } from '@sluice-mcp/gateway-mcp'
import { isReadOnly, oneLine } from '@sluice-mcp/wire'
import { defineCommand } from '../command.js'
import { wholeNumber } from '../flags.js'
import { catalogFlag, discover } from '../listing/discover.js'
import { styled } from '../shell/output.js'

export const command = defineCommand({
  usage: 'QUERY',
  arity: [1, Number.POSITIVE_INFINITY],
  details: `One hit per line: id, signature, first sentence. The best is whole enough to call, and the others are shorter.
[read] marks a read-only tool, and … a cut.`,
  flags: {
    server: { type: 'string', value: 'NAME', help: "only this server's tools" },
    limit: { type: 'string', value: 'N', help: 'how many hits; 5 by default' },
    catalog: catalogFlag,
  },
  takes: 'scope',
  examples: ['sluice search "take a screenshot"', 'sluice search read a file --catalog tools.json'],
  async run({ args, flags: { server, limit: typed, json }, out, session }): Promise<void> {
    const limit = wholeNumber('limit', typed, 1)
    const caller = await session.caller()
    await discover(caller, out, { server })
    const found = await caller.search(args.join(' '), { server, limit })
    const { hits, weak } = found
    if (json) {
      const described = hits.map((tool) => {
        const { id, server, definition } = tool
        return {
          id,
          server,
          name: definition.name,
          signature: signature(definition),
          description: firstSentence(definition),
          readOnly: isReadOnly(tool),
        }
      })
      out.json(described)
    } else {
      out.lines(
        hitLines(found).map((line, at) => {
          const id = oneLine(hits[at]?.id ?? '')
          return [styled('cyan', id), line.slice(id.length)]
        }),
      )
    }
    if (weak || hits.length === 0)
      out.note(`No ${hits.length > 0 ? 'good ' : ''}match. Try other words, or browse: sluice list-tools`)
  },
})
