import { coversServer, matchesTool, type ToolRef } from './pattern.js'
import { toolOn, withoutClientPrefixes } from './spellings.js'

export interface Denial {
  /** As the config has it. */
  typed: string
  matches(tool: ToolRef): boolean
  /** Whether it matches every tool of this server. */
  covers(server: string): boolean
}

/** A denial that misses leaves a tool open, so it holds for whatever it may mean, in any case. */
export function readDenial(typed: string, servers: string[]): Denial {
  const patterns = readings(
    typed.toLowerCase(),
    servers.map((server) => server.toLowerCase()),
  )
  return {
    typed,
    matches({ server, name }) {
      const tool = { server: server.toLowerCase(), name: name.toLowerCase() }
      return patterns.some((pattern) => matchesTool(pattern, tool))
    },
    covers: (server) => patterns.some((pattern) => coversServer(pattern, server.toLowerCase())),
  }
}

function readings(typed: string, servers: string[]): string[] {
  const patterns = withoutClientPrefixes(typed).flatMap((name) => [
    name,
    name.replace('__', '/'),
    ...servers.flatMap((server) => onServer(name, server)),
    ...unhashed(name),
  ])
  // A tool's own name may hold a slash.
  const ownName = typed.includes('/') && !/[*?]/.test(typed) ? [`*/${typed}`] : []
  return [...new Set([...patterns, ...ownName])]
}

function onServer(name: string, server: string): string[] {
  const tool = toolOn(server, name)
  return tool === undefined ? [] : [`${server}/${tool || '*'}`]
}

/** A name that was made to fit has `_` for any odd character, may be cut, and ends in a hash. */
function unhashed(name: string): string[] {
  const parts = /^(.+?)__(.+)_[\da-f]{8}$/.exec(name)?.slice(1)
  return parts ? [parts.map((part) => part.replaceAll('_', '?') + (name.length === 64 ? '*' : '')).join('/')] : []
}
