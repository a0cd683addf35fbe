import { mayShorten } from '@sluice-mcp/results'
import { forAppsOnly, type Tool } from '@sluice-mcp/wire'
import { appTools } from '../approval/app-tools.js'
import { listedTools } from '../approval/listed-tools.js'
import type { Caller } from '../caller.js'
import type { BaseTool } from './base-tool.js'
import { callReadonlyTool, callTool } from './call-tool.js'
import { describeTools } from './describe-tools.js'
import { cutsInstructions } from './instructions.js'
import { readResult } from './read-result.js'
import { runCode } from './run-code.js'
import { searchTools } from './search-tools.js'

const SEARCHING = [searchTools, describeTools, callTool, callReadonlyTool, readResult]

export function baseToolsFor({ view, gateway, options }: Caller): BaseTool[] {
  if (gateway.servesNothing) return []
  const besideListedTools = (): BaseTool[] => (cutsInstructions(view) ? [searchTools, readResult] : [readResult])
  const tools = view.scope.expose === 'search' ? SEARCHING : besideListedTools()
  return [...tools, ...(gateway.options.code ? [runCode] : []), ...(options.extraTools ?? [])]
}

/** What `tools/list` answers, from what is known now. */
export const toolList = (caller: Caller): Tool[] => [
  ...baseToolsFor(caller).map(({ definition }) => definition),
  ...serversTools(caller),
]

/** The part of the list that comes from the servers. */
export function serversTools(caller: Caller): Tool[] {
  // A paged result cannot match the schema of the whole, and clients reject a result that does not.
  const paging = mayShorten(caller.resultSettings)
  return [
    ...[...listedTools(caller)].map(([name, { definition }]) => ({
      ...definition,
      name,
      ...(paging && { outputSchema: undefined }),
    })),
    ...[...appTools(caller).values()].map(({ definition }) => forAppsOnly(definition)),
  ]
}
