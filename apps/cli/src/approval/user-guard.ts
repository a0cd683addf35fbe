import { type Caller, type CallHooks, type Gateway, GatewayError } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, requiresUser, stringifyJson } from '@sluice-mcp/wire'
import pLimit from 'p-limit'
import type { Invocation } from '../command.js'
import { readClientRules } from './client-rules.js'

/** What Claude Code, Codex, Gemini CLI, Copilot CLI, opencode, Cursor and others set for the commands that their models run. */
const AGENT_VARIABLES = [
  'CLAUDECODE',
  'CODEX_THREAD_ID',
  'GEMINI_CLI',
  'COPILOT_AGENT_SESSION_ID',
  'OPENCODE',
  'CURSOR_AGENT',
  'AI_AGENT',
]

type Surroundings = Pick<Invocation, 'session' | 'shell' | 'out'>

/** The caller for a command that calls tools. What the user types is not asked about again. */
export async function guardedCaller(invocation: Surroundings): Promise<Caller> {
  const { session, shell } = invocation
  const gateway = await session.gateway()
  const isAgentsShell = AGENT_VARIABLES.some((name) => shell.env[name])
  return session.caller(gateway, isAgentsShell ? userGuard(gateway, invocation) : undefined)
}

/**
 * Holds back the tools that the user wants to be asked about, since an agent's shell must be no way around the question.
 * A terminal is asked, and without one they are refused.
 */
function userGuard(gateway: Gateway, { shell, out }: Surroundings): CallHooks['guard'] {
  let clientRuleOn: ReturnType<typeof readClientRules> | undefined
  // A script can make several calls at once.
  const inTurn = pLimit(1)

  return async (tool, { args }) => {
    clientRuleOn ??= readClientRules(Object.keys(gateway.config.servers), shell)
    const reason = ownReason(gateway, tool) ?? clientRuleOn(tool)?.reason
    if (reason === undefined) return
    const problem = `${tool.id} needs the user's approval: ${reason}`
    if (!out.interactive) throw new GatewayError('REFUSED', `Not run: ${problem}. Only the user can run it.`)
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
