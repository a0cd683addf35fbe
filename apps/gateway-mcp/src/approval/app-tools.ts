// An MCP App calls its server's tools by the names that the server gave them, and its client passes on only calls
// of listed tools. So they are listed under those names, and marked so that the client hides them from its model.

import type { CatalogView } from '@sluice-mcp/catalog'
import type { Scope } from '@sluice-mcp/scoping'
import { BASE_TOOLS, type CatalogTool, isVisibleTo, showsApps, viewOf } from '@sluice-mcp/wire'
import type { CallerFacts } from './call-to-approve.js'
import { listedTools } from './listed-tools.js'

const appViews = new WeakMap<CatalogView<Scope>, CatalogView<Scope>>()

export const withAppOnlyTools = (scope: Scope): Scope => ({
  ...scope,
  decide: (tool) => scope.decide({ ...tool, appOnly: false }),
})

/** The same scope, with the tools that are hidden from the model. */
export function appViewOf(view: CatalogView<Scope>): CatalogView<Scope> {
  const appView = appViews.get(view) ?? view.withScope(withAppOnlyTools(view.scope))
  appViews.set(view, appView)
  return appView
}

/** By name. A name that several tools have goes to none of them, so that no button runs another server's tool. */
export function appTools(caller: CallerFacts): Map<string, CatalogTool> {
  const byName = new Map<string, CatalogTool>()
  if (!showsApps(caller.options.capabilities ?? {})) return byName
  const { tools } = appViewOf(caller.view).index
  const serversWithViews = new Set(tools.filter(({ definition }) => viewOf(definition)).map(({ server }) => server))
  const taken = new Set([...Object.values(BASE_TOOLS), ...listedTools(caller).keys()])
  for (const tool of tools) {
    const { name } = tool.definition
    if (!serversWithViews.has(tool.server) || !isVisibleTo('app', tool.definition)) continue
    if (taken.has(name)) byName.delete(name)
    else byName.set(name, tool)
    taken.add(name)
  }
  return byName
}
