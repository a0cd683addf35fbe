import { type Caller, type CallHooks, type Gateway, GatewayError } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, requiresUser, stringifyJson } from '@sluice-mcp/wire'
import pLimit from 'p-limit'
import type { Invocation } from '../command.js'
import { readClientRules } from './client-rules.js'

export const approveFlag = { type: 'boolean', help: 'for your own scripts: run tools that need your approval' } as const

/** The caller for a command that calls tools, and takes `--approve`. */
export async function guardedCaller(invocation: Invocation<{ approve: typeof approveFlag }>): Promise<Caller> {
  const { session, flags } = invocation
  const gateway = await session.gateway()
  return session.caller(gateway, flags.approve ? undefined : userGuard(gateway, invocation))
}

/**
 * Holds back the tools that the user wants to be asked about, since an agent's shell must be no way around the question.
 * A terminal is asked, and without one they are refused.
 */
function userGuard(gateway: Gateway, { shell, out }: Pick<Invocation, 'shell' | 'out'>): CallHooks['guard'] {
  let clientRuleOn: ReturnType<typeof readClientRules> | undefined
  // A script can make several calls at once.
  const inTurn = pLimit(1)

  return async (tool, { args }) => {
    clientRuleOn ??= readClientRules(Object.keys(gateway.config.servers), shell)
    const reason = ownReason(gateway, tool) ?? clientRuleOn(tool)?.reason
    if (reason === undefined) return
    const problem = `${tool.id} needs the user's approval: ${reason}`
    if (!out.interactive) {
      const advice = 'Only the user can run it: at a terminal, or with --approve in a script of their own.'
      throw new GatewayError('REFUSED', `Not run: ${problem}. ${advice}`)
    }
    const isApproved = await inTurn(() => {
      out.note(`${problem}.`)
      out.unwrappedNote(`  ${stringifyJson(args)}`)
      return out.confirm('Run it?')
    })
    if (!isApproved) throw new GatewayError('REFUSED', `Not run: the user declined ${tool.id}.`)
  }
}

/** Why Sluice's config, or the tool's own mark, calls for the user each time. */
function ownReason(gateway: Gateway, { server, definition }: CatalogTool): string | undefined {
  const tool = { server, name: definition.name, requiresUser: requiresUser(definition) }
  const { action, reason } = gateway.approvalPolicy(tool, { canBeAsked: false })
  return action === 'run' ? undefined : `it is ${reason}`
}
