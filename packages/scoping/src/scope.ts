import { matchesTool, reachesServer, readDenial, readGrant } from '@sluice-mcp/tool-patterns'
import type { ScopeRequest, ScopeRules, ToolRef } from './rules.js'
import { selectorsFor } from './selection.js'
import { validate } from './validate.js'

export interface Decision {
  /** The tool can be found, described and called. */
  callable: boolean
  /** Its definition is in the agent's tool list. */
  listed: boolean
  reason: string
}

export interface Scope {
  /** `search`: the agent finds its tools by searching. `direct`: they are all listed. */
  readonly expose: 'direct' | 'search'
  decide(tool: ToolRef): Decision
  /** Whether the config marks this tool as a read. */
  marksAsRead(tool: ToolRef): boolean
  /** Whether a tool of this server could be callable, so that the others need never be started. */
  reaches(server: string): boolean
  /** Whether a tool of this server could be listed. */
  lists(server: string): boolean
}

const refuse = (reason: string): Decision => ({ callable: false, listed: false, reason })

/** Throws for an unknown group or preset. Tool names are checked by `checkScope`, once the tools are known. */
export function createScope(rules: ScopeRules, request: ScopeRequest = {}): Scope {
  validate(rules, request)
  const { base = [], deny = [], reads = [] } = rules
  const readMarks = reads.map((typed) => readGrant(typed, rules.servers))
  const marksAsRead = (tool: ToolRef): boolean => readMarks.some(({ matches }) => matches(tool))
  const denials = deny.map((typed) => readDenial(typed, rules.servers))
  const selectors = selectorsFor(rules, request)
  const everything = request.proMode === true || selectors.length === 0
  const expose = request.expose ?? (request.proMode || selectors.length > 0 ? 'direct' : 'search')
  const listed = expose === 'direct'

  const inBase = (server: string): boolean => base.some((pattern) => reachesServer(pattern, server))
  const reaches = (server: string): boolean =>
    !denials.some(({ covers }) => covers(server)) &&
    (everything || inBase(server) || selectors.some(({ pattern }) => reachesServer(pattern, server)))

  function decide(tool: ToolRef): Decision {
    const denial = denials.find(({ matches }) => matches(tool))
    if (denial) return refuse(`denied by "${denial.typed}"`)
    if (tool.appOnly) return refuse('meant only for its MCP App')
    if (request.readOnly && !tool.readOnly && !marksAsRead(tool)) return refuse('not marked read-only')
    if (base.some((pattern) => matchesTool(pattern, tool))) return { callable: true, listed: true, reason: 'in base' }
    if (everything) return { callable: true, listed, reason: request.proMode ? 'pro mode' : 'no scope is set' }
    const selector = selectors.find(({ pattern }) => matchesTool(pattern, tool))
    return selector ? { callable: true, listed, reason: `in ${selector.origin}` } : refuse('outside the scope')
  }

  return { expose, decide, marksAsRead, reaches, lists: (server) => reaches(server) && (listed || inBase(server)) }
}

/** What both scopes allow, shown as `inner` shows it. The result is never wider than `outer`. */
export function narrowScope(outer: Scope, inner: Scope): Scope {
  return {
    expose: inner.expose,
    decide(tool) {
      const decision = outer.decide(tool)
      return decision.callable ? inner.decide(tool) : decision
    },
    marksAsRead: outer.marksAsRead,
    reaches: (server) => outer.reaches(server) && inner.reaches(server),
    lists: (server) => outer.reaches(server) && inner.lists(server),
  }
}
