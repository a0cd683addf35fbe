/** What clients put between a server's name and a tool's. */
const SEPARATOR = /^(?:__|[/.:])/

/** Claude Code shows `mcp__server__tool`, and behind the gateway `mcp__gateway__server__tool`. */
export const withoutClientPrefixes = (typed: string): string[] => [
  typed,
  typed.replace(/^mcp__/, ''),
  typed.replace(/^mcp__.+?__(?=.+__)/, ''),
]

/** The tool that a name means on this server: `*` for the server's name alone. Unset if it does not begin with that server. */
export function toolOn(server: string, name: string): string | undefined {
  if (name === server) return '*'
  const rest = name.slice(server.length)
  return name.startsWith(server) && SEPARATOR.test(rest) ? rest.replace(SEPARATOR, '') : undefined
}
