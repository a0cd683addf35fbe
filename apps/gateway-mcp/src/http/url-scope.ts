import { createScope, type Scope, type ScopeRequest } from '@sluice-mcp/scoping'
import { hint } from '@sluice-mcp/spelling'
import type { Caller, CallerOptions } from '../caller.js'
import { GatewayError } from '../error.js'
import type { Gateway } from '../gateway.js'
import type { GatewayCore, ScopedView } from '../gateway-core.js'
import { verifyScope } from '../verify-scope.js'

const PARAMETERS = ['groups', 'tools']
const WAIT_MS = 10_000

/** Views that have passed the check. An edit of the config replaces them all. */
const verified = new WeakSet<ScopedView>()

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
  const { groups = [], tools = [] } = request
  const narrowed = { ...options, scope: { ...request, expose: gateway.options.scope?.expose } }
  const isVerified = groups.every((group) => membersOf(gateway, group)) && verified.has(gateway.view(narrowed))
  if (!isVerified) {
    const whole = gateway.caller(options)
    await Promise.all([...groups.map((group) => verifyGroup(whole, group)), verifyTools(whole, tools)])
    verified.add(gateway.view(narrowed))
  }
  return gateway.caller(narrowed)
}

async function verifyGroup(whole: Caller, group: string): Promise<void> {
  const members = membersOf(whole.gateway, group)
  if (members) await whole.discover({ servers: members.reaches })
  if (offers(whole, group)) return
  await whole.discover()
  const { groups = {}, servers } = whole.gateway.rules
  const offered = [...new Set([...Object.keys(groups), ...servers])].filter((name) => offers(whole, name))
  throw new GatewayError('UNKNOWN_NAME', `Unknown group "${group}". ${hint(group, offered)}`)
}

/** The config's own patterns are left out of this check, since a complaint about one would name what is hidden. */
async function verifyTools({ gateway, view }: Caller, tools: string[]): Promise<void> {
  if (tools.length === 0) return
  const rules = { servers: gateway.rules.servers.filter(view.scope.reaches) }
  await verifyScope({ view, rules, request: { tools }, outer: view.scope, waitMs: WAIT_MS })
}

function membersOf({ rules }: GatewayCore, group: string): Scope | undefined {
  try {
    return createScope({ ...rules, base: [] }, { groups: [group] })
  } catch {
    return undefined // Its message would list hidden groups too.
  }
}

/** Whether something of the group is in the caller's scope, or may be on a server that could not be listed. */
function offers({ gateway, view }: Caller, group: string): boolean {
  const members = membersOf(gateway, group)
  if (!members) return false
  return (
    view.servers.some(({ name }) => name === group) ||
    view.index.tools.some((tool) => members.decide(view.refOf(tool)).callable) ||
    view.missing.some(({ server }) => members.reaches(server))
  )
}
