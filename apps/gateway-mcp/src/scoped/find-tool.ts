import { didYouMean } from '@sluice-mcp/scoping'
import type { CatalogTool } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'
import type { ScopedCatalog } from './scoped-catalog.js'

/** By id, by listed name, or by a bare name that only one tool in scope has. Nothing is guessed. */
export function findTool(view: ScopedCatalog, name: string): CatalogTool {
  const tool = view.named(name) ?? view.index.find(name)
  if (tool) return tool
  const ids = view.index.tools.map(({ id }) => id)
  const named = serverNamedIn(view, name)
  const missing = view.missing.filter(({ server }) => named === undefined || server === named)
  const message = [
    `Unknown tool ${name.slice(0, 200)}.`,
    didYouMean(name.includes('/') ? name : name.replace('__', '/'), ids),
    missing.length > 0 &&
      `Not available: ${missing.map(({ server, error }) => (error ? server : `${server} (still starting)`)).join(', ')}.`,
  ]
  const hidden = storedTool(view, name)
  throw new GatewayError('UNKNOWN_TOOL', message.filter(Boolean).join(' '), {
    reason: hidden && view.decide(hidden).reason,
  })
}

/** The server to ask for this name, if the name alone tells. Its fresh list may hold a tool that the stored one lacks. */
export function serverFor(view: ScopedCatalog, name: string): string | undefined {
  const known = view.named(name)
  if (known) return known.server
  const server = serverNamedIn(view, name)
  return server !== undefined && view.scope.reaches(server) && !storedTool(view, name) ? server : undefined
}

function serverNamedIn({ catalog }: ScopedCatalog, name: string): string | undefined {
  return catalog.serverNamedIn(name) ?? catalog.serverNamedIn(name.replace('__', '/'))
}

/** In scope or not. */
function storedTool(view: ScopedCatalog, name: string): CatalogTool | undefined {
  const tools = view.catalog.upstreams.get(serverNamedIn(view, name) ?? '')?.tools
  return tools?.find(({ id }) => id === name || id === name.replace('__', '/'))
}
