// The servers' tools that a client sees under their own names. It approves those itself.
import { type CatalogTool, showsApps, takesForms } from '@sluice-mcp/wire'
import type { CallerFacts } from './call-to-approve.js'
import { decideApproval } from './decide.js'

/** In the scope's list, or there because no base tool may run it. */
export function isListed(caller: CallerFacts, tool: CatalogTool): boolean {
  if (caller.view.decide(tool).listed) return true
  return !caller.options.unattended && decideApproval(caller, tool).action === 'list'
}

export function listedTools(caller: CallerFacts): Map<string, CatalogTool> {
  const { view } = caller
  const listed = new Set(view.index.tools.filter((tool) => isListed(caller, tool)))
  return new Map(listed.size === 0 ? [] : [...view.byDirectName].filter(([, tool]) => listed.has(tool)))
}

/** Whether a server's tools must be known before the list is given. Some clients never ask for it again. */
export function mayBeListed({ view, gateway, options }: CallerFacts, server: string): boolean {
  const { capabilities = {}, unattended } = options
  const listsAskedTools = !unattended && !takesForms(capabilities) && Boolean(gateway.settings.ask?.length)
  return view.scope.lists(server) || listsAskedTools || showsApps(capabilities)
}
