import { type Resource, type ResourceTemplate, viewOf } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import type { ListedServer } from './listed-server.js'
import type { VisibleTools } from './visible-tools.js'

export interface Located {
  server: string
  /** As the server spells it. */
  uri: string
}

// A URI passes unchanged unless several servers list it. Each then gets this form, with the server's name.
const qualify = (server: string, uri: string): string => `sluice://${encodeURIComponent(server)}/${uri}`
const QUALIFIED = /^sluice:\/\/([^/]+)\/(.+)$/s

function listed<Item extends Resource | ResourceTemplate>(
  servers: ListedServer[],
  itemsOf: (server: ListedServer) => Item[] | undefined,
  key: 'uri' | 'uriTemplate',
): Item[] {
  const all = servers.flatMap((server) =>
    (itemsOf(server) ?? []).map((item) => ({ server, item, uri: item[key] as string })),
  )
  const counts = new Map<string, number>()
  for (const { uri } of all) counts.set(uri, (counts.get(uri) ?? 0) + 1)
  return all.map(({ server, item, uri }) =>
    counts.get(uri) === 1 ? item : { ...item, [key]: qualify(server.name, uri) },
  )
}

export const listResources = (view: VisibleTools): Resource[] =>
  listed(view.servers, ({ listing }) => listing?.resources, 'uri')

export const listTemplates = (view: VisibleTools): ResourceTemplate[] =>
  listed(view.servers, ({ listing }) => listing?.resourceTemplates, 'uriTemplate')

const AFTER_PATH = /\/?(?:[?#].*)?$/s

const schemeOf = (uri: string): string => uri.slice(0, uri.indexOf(':') + 1)

/** How many characters of the URI a template spells out: its fixed start, and its later fixed parts if they all follow. */
function fittingLength(template: string, uri: string): number | undefined {
  const [start = '', ...parts] = template.split(/\{[^{}]*\}/)
  if (!uri.startsWith(start)) return undefined
  const end = parts.at(-1) ?? ''
  if (!uri.endsWith(end) && !uri.replace(AFTER_PATH, '').endsWith(end)) return start.length
  let position = start.length
  for (const part of parts) {
    const found = uri.indexOf(part, position)
    if (found === -1) return start.length
    position = found + part.length
  }
  return start.length + parts.join('').length
}

/**
 * The server that a URI or a template belongs to. Tools also link to resources that no list holds, so the evidence is
 * taken from the strongest down, and the first kind that fits any server must fit just one.
 */
export function locateResource(view: VisibleTools, uri: string): Located {
  const servers = view.servers.filter(({ listing }) => listing?.capabilities.resources)
  const [, server, inner] = QUALIFIED.exec(uri) ?? []
  const named = servers.find(({ name }) => encodeURIComponent(name) === server)
  if (named && inner) return { server: named.name, uri: inner }

  const strengths = servers.map((upstream) => {
    const uris = upstream.listing?.resources.map((resource) => resource.uri) ?? []
    const templates = upstream.listing?.resourceTemplates.map(({ uriTemplate }) => uriTemplate) ?? []
    const isView = upstream.tools.some(({ definition }) => viewOf(definition) === uri)
    if (isView || uris.includes(uri) || templates.includes(uri)) return Number.POSITIVE_INFINITY
    const lengths = templates.flatMap((template) => fittingLength(template, uri) ?? [])
    if (lengths.length > 0) return 3 + Math.max(...lengths)
    if ([...uris, ...templates].some((known) => schemeOf(known) === schemeOf(uri))) return 2
    return upstream.running ? 1 : 0
  })
  const [upstream, ...rivals] = servers.filter((_, at) => strengths[at] === Math.max(...strengths))
  if (upstream && rivals.length === 0) return { server: upstream.name, uri }
  const choices =
    upstream && Math.max(...strengths) > 0 ? [upstream, ...rivals].map(({ name }) => qualify(name, uri)) : []
  throw new CatalogError(
    'UNKNOWN_NAME',
    choices.length > 0
      ? `Several servers may hold ${uri}. Use one of: ${choices.join(', ')}`
      : `Unknown resource ${uri}`,
  )
}
