import { isReadOnly, type ScopedCatalog } from '@sluice-mcp/gateway-mcp'
import { nearNames } from '@sluice-mcp/scoping'
import type { CatalogTool } from '@sluice-mcp/wire'
import type { Target } from './call.js'

export const targetOf = (tool: CatalogTool): Target => ({
  server: tool.server,
  tool: tool.definition.name,
  writes: !isReadOnly(tool),
})

/** What a name was meant to call. Tools outside the scope count: a write that the scope refused is a refused write. */
export function identify(view: ScopedCatalog, name: string): Target {
  const { catalog, index, byDirectName } = view
  const asId = name.includes('/') ? name : name.replace('__', '/')
  const all = [...catalog.upstreams.values()].flatMap(({ tools }) => tools)
  const [inScope, anywhere] = [index.tools, all].map((tools) => {
    const named = tools.filter(({ id, definition }) => id === asId || definition.name === name)
    return named.length === 1 ? named[0] : undefined
  })
  const known = byDirectName.get(name) ?? inScope ?? anywhere
  if (known) return targetOf(known)

  const server = catalog.serverNamedIn(asId)
  if (server !== undefined && !catalog.upstreams.get(server)?.listing) {
    return { server, tool: asId.slice(server.length + 1), writes: true }
  }
  const [nearest] = nearNames(
    asId,
    all.map(({ id }) => id),
  )
  return { server: null, tool: name, writes: all.some((tool) => tool.id === nearest && !isReadOnly(tool)) }
}
