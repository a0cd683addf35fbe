import { clients } from './clients/index.js'
import { type Machine, projectFolders } from './machine.js'
import { describeRule, type Rule } from './rules/rule.js'

/** Tools that a client would refuse, or ask its user about. */
export interface Restriction {
  effect: 'deny' | 'ask'
  /** As for Sluice's `deny`. */
  patterns: string[]
  reason: string
}

/**
 * What the user's clients restrict of these servers. A project's rules count when `machine.cwd` is in it.
 * Throws a UserFileError for a settings file that cannot be read, since it may hold a rule.
 */
export function restrictionsOn(servers: string[], machine: Machine): Restriction[] {
  const projects = projectFolders(machine)
  const rules = clients.flatMap((client) => client.rules?.(machine, projects) ?? [])
  return (['deny', 'ask'] as const).flatMap((effect) =>
    rules
      .filter((rule) => rule.effect === effect)
      .map((rule) => ({ effect, patterns: patternsOf(servers, [rule]), reason: describeRule(rule) })),
  )
}

export function denyPatterns(servers: string[], rules: Rule[]): string[] {
  const denials = rules.filter(({ effect }) => effect === 'deny')
  return patternsOf(servers, denials)
}

function patternsOf(servers: string[], rules: Rule[]): string[] {
  const patterns = servers.flatMap((server) =>
    rules.flatMap((rule) => rule.tools(server)).flatMap((tool) => patternsFor(server, tool)),
  )
  return [...new Set(patterns)]
}

/** A client writes `_` for characters such as `.` and `/`, so its rule covers those spellings too. */
const patternsFor = (server: string, tool: string): string[] =>
  [tool, tool.replaceAll('_', '?')].map((pattern) => `${server.replaceAll('\\', '?')}/${pattern}`)
