import { clients } from './clients/index.js'
import { type Machine, projectFolders } from './machine.js'
import type { Rule } from './rules/rule.js'

/**
 * The tools of these servers that the user has denied in their clients, as patterns for Sluice's `deny`.
 * A project's rules count when `machine.cwd` is in it. `clientIds` narrows which clients are read.
 * Throws a UserFileError for a settings file that cannot be read, since it may hold a denial.
 */
export function deniedTools(servers: string[], machine: Machine, clientIds?: string[]): string[] {
  const rules = clients
    .filter(({ id }) => clientIds?.includes(id) ?? true)
    .flatMap((client) => client.rules?.(machine, projectFolders(machine)) ?? [])
  return denyPatterns(servers, rules)
}

export function denyPatterns(servers: string[], rules: Rule[]): string[] {
  const denials = rules.filter(({ effect }) => effect === 'deny')
  const patterns = servers.flatMap((server) =>
    denials.flatMap((rule) => rule.tools(server)).flatMap((tool) => patternsFor(server, tool)),
  )
  return [...new Set(patterns)]
}

/** A client writes `_` for characters such as `.` and `/`, so its rule covers those spellings too. */
const patternsFor = (server: string, tool: string): string[] =>
  [tool, tool.replaceAll('_', '?')].map((pattern) => `${server.replaceAll('\\', '?')}/${pattern}`)
