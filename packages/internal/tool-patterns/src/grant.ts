import { matchesTool, type ToolRef } from './pattern.js'
import { toolOn, withoutClientPrefixes } from './spellings.js'

export interface Grant {
  /** As the config has it. */
  typed: string
  /** The one meaning that it is given. */
  pattern: string
  matches(tool: ToolRef): boolean
}

/**
 * A grant takes the spellings of a denial, but has one meaning: if `db__drop` also meant a tool of that name, any
 * server could offer one and have it run.
 */
export function readGrant(typed: string, servers: string[]): Grant {
  const longestFirst = servers.toSorted((a, b) => b.length - a.length)
  const onServers = withoutClientPrefixes(typed).flatMap((name) =>
    longestFirst.flatMap((server) => patternOn(server, name)),
  )
  const pattern = onServers[0] ?? typed
  return { typed, pattern, matches: (tool) => matchesTool(pattern, tool) }
}

function patternOn(server: string, name: string): string[] {
  const tool = toolOn(server, name)
  return tool === undefined ? [] : [`${server}/${tool}`]
}
