// A tool goes by its id (server/tool), by its listed name (server__tool), or by a bare name that only it has.
import { didYouMean } from '@sluice-mcp/spelling'
import type { CatalogTool } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import type { VisibleTools } from './visible-tools.js'

const MAX_SHOWN_NAME = 200

const asId = (name: string): string => (name.includes('/') ? name : name.replace('__', '/'))

/** Nothing is guessed: a name that fits no tool in scope, or several, is an error. */
export function findTool(view: VisibleTools, name: string): CatalogTool {
  const tool = view.named(name) ?? view.index.find(name)
  if (tool) return tool
  throw unknownTool(view, name)
}

function unknownTool(view: VisibleTools, name: string): CatalogError {
  const ids = view.index.tools.map(({ id }) => id)
  const named = serverNamedIn(view, name)
  const missing = view.missing
    .filter(({ server }) => named === undefined || server === named)
    .map(({ server, error }) => (error ? server : `${server} (still starting)`))
  const sentences = [
    `Unknown tool ${name.slice(0, MAX_SHOWN_NAME)}.`,
    didYouMean(asId(name), ids),
    missing.length > 0 && `Not available: ${missing.join(', ')}.`,
  ]
  const outside = anyToolNamed(view, name)
  return new CatalogError('UNKNOWN_TOOL', sentences.filter(Boolean).join(' '), {
    hidden: outside && { name, reason: view.decide(outside).reason },
  })
}

/** The server to ask for this name, if the name alone tells. Its fresh list may hold a tool that the stored one lacks. */
export function serverFor(view: VisibleTools, name: string): string | undefined {
  const known = view.named(name)
  if (known) return known.server
  const server = serverNamedIn(view, name)
  return server !== undefined && view.scope.reaches(server) && !anyToolNamed(view, name) ? server : undefined
}

export function serverNamedIn({ catalog }: VisibleTools, name: string): string | undefined {
  return catalog.serverNamedIn(name) ?? catalog.serverNamedIn(name.replace('__', '/'))
}

/** The one tool that a name stands for, in scope or not. */
export function anyToolNamed(view: VisibleTools, name: string): CatalogTool | undefined {
  const fits = ({ id, definition }: CatalogTool): boolean => id === asId(name) || definition.name === name
  const onlyFit = (tools: CatalogTool[]): CatalogTool | undefined => {
    const [tool, rival] = tools.filter(fits)
    return rival ? undefined : tool
  }
  const all = [...view.catalog.listed.values()].flatMap(({ tools }) => tools)
  return view.named(name) ?? onlyFit(view.index.tools) ?? onlyFit(all)
}

/** A name that its server does not list, for a caller that leaves such a call to the server. The scope still holds. */
export function unlistedTool(view: VisibleTools, id: string, server: string): CatalogTool | undefined {
  const tool = { id, server, definition: { name: id.slice(server.length + 1), inputSchema: {} } }
  return !anyToolNamed(view, id) && view.decide(tool).callable ? tool : undefined
}
