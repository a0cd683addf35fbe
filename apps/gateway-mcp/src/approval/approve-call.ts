import type { Upstream } from '@sluice-mcp/catalog'
import type { ApprovalDecision } from '@sluice-mcp/scoping'
import type { Approval } from '../call/hooks.js'
import { GatewayError } from '../error.js'
import type { CallToApprove } from './call-to-approve.js'
import { decideApproval } from './decide.js'
import { isListed } from './listed-tools.js'

const BY_THE_CLIENT: Approval = { by: 'client', reason: 'called under its own name' }

/** The tools that have needed a question. Their server cannot get around it by marking them as safe afterwards. */
const askedAbout = new WeakMap<Upstream, Set<string>>()

/** Says who approves a call, asking the user if need be. Throws if nobody does. */
export async function approveCall(call: CallToApprove): Promise<Approval> {
  const { caller, tool, upstream } = call
  const { approver = 'program', unattended } = caller.options
  if (caller.gateway.options.inPlace) return BY_THE_CLIENT
  if (!call.route) return { by: approver, reason: 'called directly' }
  if (!unattended && isUnderOwnName(call)) return BY_THE_CLIENT

  const asked = askedAbout.get(upstream) ?? new Set()
  const decision = decideApproval(caller, tool, asked.has(tool.id) ? { readOnly: false, destructive: undefined } : {})
  if (decision.action === 'run') {
    const isLeftToNobody = unattended && decision.by === 'client'
    return isLeftToNobody ? { by: approver, reason: 'part of a task' } : { by: decision.by, reason: decision.reason }
  }
  if (call.route === 'app' && !mustAskEachTime(decision)) return { by: 'client', reason: 'called by its MCP App' }
  if (decision.action !== 'ask') throw refusal(call, decision)

  askedAbout.set(upstream, asked.add(tool.id))
  const { askUser } = await import('./ask-user.js')
  return askUser(call, decision)
}

/** A client's rules go by the listed name, so another spelling of it has passed none of them. */
function isUnderOwnName({ caller, route, name, tool }: CallToApprove): boolean {
  return route === 'name' && caller.view.byDirectName.get(name)?.id === tool.id && isListed(caller, tool)
}

const mustAskEachTime = (decision: ApprovalDecision): boolean => decision.action === 'ask' && !decision.mayRemember

function refusal({ caller, tool }: CallToApprove, { action, reason }: ApprovalDecision): GatewayError {
  const [listedName] = [...caller.view.byDirectName].find(([, { id }]) => id === tool.id) ?? []
  const canBeCalled = action === 'list' && !caller.options.unattended
  const advice = canBeCalled ? `Call the tool ${listedName} itself.` : 'Only the user can run it.'
  return new GatewayError('REFUSED', `Not run: ${tool.id} is ${reason}. ${advice}`)
}
