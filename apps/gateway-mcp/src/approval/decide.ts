import type { ApprovalDecision, MarkedTool } from '@sluice-mcp/scoping'
import { type CatalogTool, isReadOnly, requiresUser, showsApps, takesForms, viewOf } from '@sluice-mcp/wire'
import type { CallerFacts } from './call-to-approve.js'

/** What becomes of a tool that this caller's model calls through a base tool. */
export function decideApproval(
  caller: CallerFacts,
  tool: CatalogTool,
  marks: Partial<MarkedTool> = {},
): ApprovalDecision {
  const { capabilities = {} } = caller.options
  const { definition } = tool
  const marked = {
    server: tool.server,
    name: definition.name,
    readOnly: isReadOnly(tool),
    destructive: definition.annotations?.destructiveHint,
    requiresUser: requiresUser(definition),
    hasView: viewOf(definition) !== undefined,
    ...marks,
  }
  return caller.gateway.approvalPolicy(marked, {
    canBeAsked: takesForms(capabilities),
    showsApps: showsApps(capabilities),
  })
}
