import { coversServer, matchesTool, type ToolRef } from './pattern.js'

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
  // Claude Code shows `mcp__server__tool`, and behind the gateway `mcp__gateway__server__tool`.
  const names = new Set([typed, typed.replace(/^mcp__/, ''), typed.replace(/^mcp__.+?__(?=.+__)/, '')])
  const patterns = [...names].flatMap((name) => [
    name,
    name.replace('__', '/'),
    ...servers.flatMap((server) => onServer(name, server)),
    ...unhashed(name),
  ])
  // A tool's own name may hold a slash.
  const ownName = typed.includes('/') && !/[*?]/.test(typed) ? [`*/${typed}`] : []
  return [...new Set([...patterns, ...ownName])]
}

/** A server's name alone, or with any of the separators that clients put before a tool's. */
function onServer(name: string, server: string): string[] {
  const rest = name.startsWith(server) ? /^(?:$|(?:__|[/.:])(.*))/s.exec(name.slice(server.length)) : null
  return rest ? [`${server}/${rest[1] || '*'}`] : []
}

/** A name that was made to fit has `_` for any odd character, may be cut, and ends in a hash. */
function unhashed(name: string): string[] {
  const parts = /^(.+?)__(.+)_[\da-f]{8}$/.exec(name)?.slice(1)
  return parts ? [parts.map((part) => part.replaceAll('_', '?') + (name.length === 64 ? '*' : '')).join('/')] : []
}
