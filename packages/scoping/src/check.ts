import { didYouMean, hint } from '@sluice-mcp/spelling'
import {
  coversServer,
  type Denial,
  hasWildcard,
  matchesTool,
  reachesServer,
  readDenial,
  readGrant,
} from '@sluice-mcp/tool-patterns'
import { ScopeError } from './error.js'
import type { ScopeRequest, ScopeRules, ToolRef } from './rules.js'
import { createScope } from './scope.js'
import { type Selector, selectorsFor } from './selection.js'

export interface Inventory {
  tools: ToolRef[]
  /** Servers whose tools are not known. */
  unreachable?: string[]
  /** Those of them that have failed or are left out, as opposed to not yet listed. */
  failed?: string[]
}

const idOf = ({ server, name }: ToolRef): string => `${server}/${name}`

/** Throws for a name that fits no tool, or several. Returns warnings for what is only doubtful. */
export function checkScope(rules: ScopeRules, request: ScopeRequest, inventory: Inventory): string[] {
  const { tools, unreachable = [], failed = [] } = inventory
  const { base = [], deny = [], ask = [], allow = [], reads = [] } = rules
  const denials = deny.map((typed) => readDenial(typed, rules.servers))
  const allowed = tools.filter((tool) => !denials.some(({ matches }) => matches(tool)))
  const mayHold = (pattern: string): string[] => unreachable.filter((server) => reachesServer(pattern, server))

  function check({ pattern, origin }: Selector): string[] {
    const found = allowed.filter((tool) => matchesTool(pattern, tool))
    if (found.length > 1 && !hasWildcard(pattern)) {
      const ids = found.map(idOf).join(', ')
      throw new ScopeError('AMBIGUOUS_TOOL', `"${pattern}" in ${origin} fits several tools. Name one of: ${ids}.`)
    }
    if (found.length > 0) return []
    if (tools.some((tool) => matchesTool(pattern, tool))) return [`"${pattern}" in ${origin} is denied.`]
    const servers = mayHold(pattern)
    if (servers.length > 0)
      return [`"${pattern}" in ${origin} may be on a server that is not up: ${servers.join(', ')}.`]
    // A server may offer prompts and resources alone.
    if (rules.servers.some((server) => pattern === `${server}/*`)) return [`${pattern.slice(0, -2)} has no tools.`]
    throw new ScopeError('UNKNOWN_TOOL', `Unknown tool "${pattern}" in ${origin}. ${hint(pattern, allowed.map(idOf))}`)
  }

  function checkRule(list: string, { typed, matches, covers }: Denial): string[] {
    if (tools.some(matches) || rules.servers.some(covers)) return []
    const unknown = mayHold(typed)
    // A server that stays down must not silence the warning about a slip that was meant for the others.
    const forOthers = tools.some(({ server }) => reachesServer(typed, server))
    if (unknown.some((server) => !forOthers || !failed.includes(server))) return []
    const among = unknown.length > 0 ? ' of the servers that are up' : ''
    return [`"${typed}" in ${list} matches no tool${among}. ${didYouMean(typed, allowed.map(idOf))}`.trim()]
  }

  function checkGrant(list: string, typed: string): string[] {
    const { pattern, matches } = readGrant(typed, rules.servers)
    return checkRule(list, { typed, matches, covers: (server) => coversServer(pattern, server) })
  }

  const selectors = [...selectorsFor(rules, request), ...base.map((pattern) => ({ pattern, origin: 'base' }))]
  const warnings = [
    ...selectors.flatMap(check),
    ...denials.flatMap((denial) => checkRule('deny', denial)),
    ...ask.flatMap((typed) => checkRule('ask', readDenial(typed, rules.servers))),
    ...allow.flatMap((typed) => checkGrant('allow', typed)),
    ...reads.flatMap((typed) => checkGrant('reads', typed)),
  ]
  const scope = createScope(rules, request)
  const empty =
    tools.length > 0 && !unreachable.some(scope.reaches) && !tools.some((tool) => scope.decide(tool).callable)
  return empty ? [...warnings, 'The scope holds no tool.'] : warnings
}
