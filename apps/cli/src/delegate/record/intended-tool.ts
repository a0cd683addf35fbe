import type { ScopedView } from '@sluice-mcp/gateway-mcp'
import { nearNames } from '@sluice-mcp/spelling'
import type { CatalogTool } from '@sluice-mcp/wire'
import { isReadOnly } from '@sluice-mcp/wire'
import type { IntendedTool } from './delegate-call.js'

export const intendedToolOf = (tool: CatalogTool): IntendedTool => ({
  server: tool.server,
  tool: tool.definition.name,
  writes: !isReadOnly(tool),
  listed: tool,
})

/** What a name was meant to call. Tools outside the scope count: a write that the scope refused is a refused write. */
export function intendedToolNamed(view: ScopedView, name: string): IntendedTool {
  const known = view.identify(name)
  if (known) return intendedToolOf(known)

  const { catalog } = view
  const asId = name.includes('/') ? name : name.replace('__', '/')
  const all = [...catalog.listed.values()].flatMap(({ tools }) => tools)
  const server = catalog.serverNamedIn(asId)
  if (server !== undefined && !catalog.listed.get(server)?.listing) {
    return { server, tool: asId.slice(server.length + 1), writes: true }
  }
  const [nearest] = nearNames(
    asId,
    all.map(({ id }) => id),
  )
  const listed = all.find(({ id }) => id === nearest)
  return { server: null, tool: name, writes: !(listed && isReadOnly(listed)), listed }
}
