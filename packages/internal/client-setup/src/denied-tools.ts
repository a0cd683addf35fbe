import { clients } from './clients/index.js'
import { isWithin, type Machine } from './machine.js'

/**
 * The tools of these servers that the user has denied in their clients, as patterns for Sluice's `deny`.
 * A project's rules count when `machine.cwd` is in it. `clientIds` narrows which clients are read.
 * Throws a UserFileError for a settings file that cannot be read, since it may hold a denial.
 */
export function deniedTools(servers: string[], machine: Machine, clientIds?: string[]): string[] {
  const denials = clients
    .filter(({ id }) => clientIds?.includes(id) ?? true)
    .flatMap((client) => client.read(machine).rules())
    .filter(({ effect, project }) => effect === 'deny' && isWithin(machine.cwd, project ?? machine.cwd))
  const patterns = servers.flatMap((server) =>
    denials.flatMap((rule) => rule.tools(server)).flatMap((tool) => patternsFor(server, tool)),
  )
  return [...new Set(patterns)]
}

/** A client writes `_` for characters such as `.` and `/`, so its rule covers those spellings too. */
export const patternsFor = (server: string, tool: string): string[] =>
  [tool, tool.replaceAll('_', '?')].map((pattern) => `${server.replaceAll('\\', '?')}/${pattern}`)
