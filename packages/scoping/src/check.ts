import { ScopeError } from './error.js'
import { hasWildcard, matchesTool, reachesServer } from './pattern.js'
import type { ScopeRequest, ScopeRules, ToolRef } from './rules.js'
import { createScope } from './scope.js'
import { type Selector, selectorsFor } from './selection.js'
import { hint } from './suggest.js'

export interface Inventory {
  tools: ToolRef[]
  /** Servers whose tools are not known. */
  unreachable?: string[]
}

const idOf = ({ server, name }: ToolRef): string => `${server}/${name}`

/** Throws for a name that fits no tool, or several. Returns warnings for what is only doubtful. */
export function checkScope(rules: ScopeRules, request: ScopeRequest, inventory: Inventory): string[] {
  const { tools, unreachable = [] } = inventory
  const { base = [], deny = [] } = rules
  const allowed = tools.filter((tool) => !deny.some((pattern) => matchesTool(pattern, tool)))
  const mayHold = (pattern: string): string[] => unreachable.filter((server) => reachesServer(pattern, server))
  const matchesNothing = (pattern: string): boolean => !tools.some((tool) => matchesTool(pattern, tool))

  function check({ pattern, origin }: Selector): string[] {
    const found = allowed.filter((tool) => matchesTool(pattern, tool))
    if (found.length > 1 && !hasWildcard(pattern)) {
      const ids = found.map(idOf).join(', ')
      throw new ScopeError('AMBIGUOUS_TOOL', `"${pattern}" in ${origin} fits several tools. Name one of: ${ids}.`)
    }
    if (found.length > 0) return []
    if (!matchesNothing(pattern)) return [`"${pattern}" in ${origin} is denied.`]
    const servers = mayHold(pattern)
    if (servers.length > 0)
      return [`"${pattern}" in ${origin} may be on a server that is not up: ${servers.join(', ')}.`]
    // A server may offer prompts and resources alone.
    if (rules.servers.some((server) => pattern === `${server}/*`)) return [`${pattern.slice(0, -2)} has no tools.`]
    throw new ScopeError('UNKNOWN_TOOL', `Unknown tool "${pattern}" in ${origin}. ${hint(pattern, allowed.map(idOf))}`)
  }

  const selectors = [...selectorsFor(rules, request), ...base.map((pattern) => ({ pattern, origin: 'base' }))]
  const warnings = [
    ...selectors.flatMap(check),
    ...deny
      .filter((pattern) => matchesNothing(pattern) && mayHold(pattern).length === 0)
      .map((pattern) => `"${pattern}" in deny matches no tool.`),
  ]
  const scope = createScope(rules, request)
  const empty =
    tools.length > 0 && !unreachable.some(scope.reaches) && !tools.some((tool) => scope.decide(tool).callable)
  return empty ? [...warnings, 'The scope holds no tool.'] : warnings
}
