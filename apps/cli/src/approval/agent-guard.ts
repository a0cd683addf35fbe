import { type Caller, type CallHooks, type Gateway, GatewayError } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, requiresUser } from '@sluice-mcp/wire'
import type { Invocation } from '../command.js'
import { isAgentsShell } from '../shell/agents-shell.js'
import type { ShellState } from '../shell/shell.js'
import { readClientRules } from './client-rules.js'

/** The caller for a command that calls tools. What the user types is not asked about again. */
export async function guardedCaller({ session, shell }: Pick<Invocation, 'session' | 'shell'>): Promise<Caller> {
  const gateway = await session.gateway()
  const isAgent = isAgentsShell(shell.env)
  return session.caller(gateway, {
    guard: isAgent ? agentGuard(gateway, shell) : undefined,
    inShell: isAgent || shell.tty.stdout,
  })
}

/** Refuses the tools that the user wants to be asked about. A question would go to the agent, even at a terminal. */
function agentGuard(gateway: Gateway, shell: ShellState): CallHooks['guard'] {
  let clientRuleOn: ReturnType<typeof readClientRules> | undefined
  return (tool) => {
    clientRuleOn ??= readClientRules(Object.keys(gateway.config.servers), shell)
    const reason = ownReason(gateway, tool) ?? clientRuleOn(tool)?.reason
    if (reason === undefined) return
    throw new GatewayError(
      'REFUSED',
      `Not run: ${tool.id} needs the user's approval: ${reason}. Only the user can run it.`,
    )
  }
}

/** Why Sluice's config, or the tool's own mark, calls for the user each time. */
function ownReason(gateway: Gateway, { server, definition }: CatalogTool): string | undefined {
  const tool = { server, name: definition.name, requiresUser: requiresUser(definition) }
  const { action, reason } = gateway.approvalPolicy(tool, { canBeAsked: false })
  return action === 'run' ? undefined : `it is ${reason}`
}
