import { GatewayError } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, isReadOnly } from '@sluice-mcp/wire'
import { readClientRules } from '../approval/client-rules.js'
import type { Shell } from '../shell/shell.js'

/**
 * A check that throws for each tool that a delegate may not call. The delegate's CLI knows only the gateway, so it
 * cannot apply the user's rules for these servers itself.
 */
export function delegatePermissions(
  servers: string[],
  allowsDestructive: boolean,
  shell: Pick<Shell, 'cwd' | 'env'>,
): (tool: CatalogTool) => void {
  const clientRuleOn = readClientRules(servers, shell)
  return (tool) => {
    const rule = clientRuleOn(tool)
    if (rule) {
      const wish = rule.effect === 'deny' ? 'has denied' : 'wants to be asked about'
      throw new GatewayError('REFUSED', `Not run: the user ${wish} ${tool.id} in their MCP client's settings.`)
    }
    if (!allowsDestructive) refuseDestructive(tool)
  }
}

function refuseDestructive(tool: CatalogTool): void {
  const hint = tool.definition.annotations?.destructiveHint
  if (isReadOnly(tool) || hint === false) return
  const why = hint ? 'is destructive' : 'is marked neither read-only nor non-destructive'
  throw new GatewayError('REFUSED', `Not run: ${tool.id} ${why}. Only the user can allow it, with sluice run -y.`)
}
