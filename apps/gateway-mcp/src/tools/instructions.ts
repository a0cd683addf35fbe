import type { ScopedView } from '../gateway-core.js'
import { toolCounts } from './tool-lines.js'

const MAX_NAMED = 40

/** What the client tells its model about the gateway. It never waits for a server. */
export function instructionsFor(view: ScopedView): string {
  const counts = toolCounts(view)
  const unknown = view.missing.map(({ server }) => server)
  const servers = [...[...counts].map(([server, count]) => `${server} (${count})`), ...unknown]
  const more = servers.length > MAX_NAMED ? `, and ${servers.length - MAX_NAMED} more` : ''
  const summary = `Servers (tools): ${servers.slice(0, MAX_NAMED).join(', ') || 'none'}${more}.`
  if (view.scope.expose === 'search') return `${summary} Find their tools with search_tools.`

  const own = [...counts.keys()].flatMap((server) => {
    const instructions = view.catalog.listed.get(server)?.listing?.instructions?.trim()
    return instructions ? [`Instructions of ${server}:\n${instructions}`] : []
  })
  return [summary, ...own].join('\n\n')
}
