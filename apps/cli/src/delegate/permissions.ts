import { deniedTools, thisMachine } from '@sluice-mcp/client-setup'
import { GatewayError } from '@sluice-mcp/gateway-mcp'
import { readDenial } from '@sluice-mcp/tool-patterns'
import { type CatalogTool, isReadOnly } from '@sluice-mcp/wire'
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
  const denials = deniedTools(servers, thisMachine(shell)).map((pattern) => readDenial(pattern, servers))
  return (tool) => {
    if (denials.some((denial) => denial.matches({ server: tool.server, name: tool.definition.name }))) {
      throw new GatewayError('REFUSED', `Not run: the user has denied ${tool.id} in their MCP client's settings.`)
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
