import { createScope, nearNames, type ScopeRequest } from '@sluice-mcp/scoping'
import type { Caller, CallerOptions } from '../caller.js'
import { GatewayError } from '../error.js'
import type { Gateway } from '../gateway.js'
import { type ScopedCatalog, toolRef } from '../scoped/scoped-catalog.js'

const PARAMETERS = ['groups', 'tools']

/** Views that have passed the check. An edit of the config replaces them all. */
const verified = new WeakSet<ScopedCatalog>()

/** `?groups=a,b&tools=c`. A misspelt or empty parameter would leave every tool open, so it is refused. */
export function scopeInUrl(url: string): ScopeRequest | undefined {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1])
  if (query.size === 0) return undefined
  // Its name is not repeated: it might be a token.
  if ([...query.keys()].some((key) => !PARAMETERS.includes(key))) {
    throw new GatewayError('BAD_USAGE', 'The URL takes only ?groups= and ?tools=.')
  }
  const [groups, tools] = PARAMETERS.map((key) => {
    const names = query.getAll(key).flatMap((list) => list.split(',').flatMap((name) => name.trim() || []))
    if (query.has(key) && names.length === 0) throw new GatewayError('BAD_USAGE', `?${key}= needs at least one name.`)
    return names
  })
  return { groups, tools }
}

/** Throws for a name that the gateway's own scope does not hold, and in the same words whether or not it exists. */
export async function narrowedCaller(gateway: Gateway, options: CallerOptions, request: ScopeRequest): Promise<Caller> {
  const { groups = [] } = request
  const narrowed = { ...options, scope: { ...request, expose: gateway.options.scope?.expose } }
  const exist = groups.every((group) => groupsOf(gateway).includes(group))
  if (exist && verified.has(gateway.view(narrowed))) return gateway.caller(narrowed)

  const whole = gateway.caller(options)
  if (exist) await gateway.caller(narrowed).discover()
  const unknown = groups.find((group) => !offers(whole, group))
  if (unknown !== undefined) {
    await whole.discover()
    const offered = groupsOf(gateway).filter((group) => offers(whole, group))
    const near = nearNames(unknown, offered)
    const advice = near.length > 0 ? `Did you mean ${near.join(', ')}?` : `Groups: ${offered.join(', ') || 'none'}.`
    throw new GatewayError('UNKNOWN_NAME', `Unknown group "${unknown}". ${advice}`)
  }
  const caller = gateway.caller(narrowed)
  await caller.verifyScope()
  verified.add(caller.view)
  return caller
}

const groupsOf = ({ rules }: Gateway): string[] => [...new Set([...Object.keys(rules.groups ?? {}), ...rules.servers])]

/** Whether something of the group is in the caller's scope, or may be on a server that could not be listed. */
function offers({ gateway, view }: Caller, group: string): boolean {
  if (!groupsOf(gateway).includes(group)) return false
  const members = createScope({ ...gateway.rules, base: [] }, { groups: [group] })
  return (
    view.servers.some(({ name }) => name === group) ||
    view.index.tools.some((tool) => members.decide(toolRef(tool)).callable) ||
    view.missing.some(({ server }) => members.reaches(server))
  )
}
