import type { Environment } from '@sluice-mcp/claude-process'
import { checkScope, createScope, readScopeRequest, type ToolRef } from '@sluice-mcp/scoping'
import { didYouMean } from '@sluice-mcp/spelling'
import { ControllerError } from './error.js'
import type { Flags } from './flags.js'
import type { Tool } from './tool.js'
import { toolGroups } from './tools/groups.js'

/** Throws for an unknown group or tool. Presets and pro mode are the gateway's, and widen nothing here. */
export function toolsInScope(flags: Flags, env: Environment): Tool[] {
  const { groups, tools, readOnly } = readScopeRequest(flags, env)
  const request = { groups, tools, readOnly }
  // To `scoping`, every server is a group.
  const rules = { servers: Object.keys(toolGroups) }
  const refs = Object.entries(toolGroups).flatMap(([server, members]): (ToolRef & { tool: Tool })[] =>
    members.map((tool) => ({ server, name: tool.name, readOnly: tool.effect === 'read-only', tool })),
  )
  for (const warning of checkScope(rules, request, { tools: refs })) console.error(`sluice-controller: ${warning}`)
  const scope = createScope(rules, request)
  return refs.filter((ref) => scope.decide(ref).callable).map(({ tool }) => tool)
}

export function findTool(tools: Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name)
  if (tool) return tool
  const names = tools.map((candidate) => candidate.name)
  const message = `No tool "${name}" is in this controller's scope. ${didYouMean(name, names)}`
  throw new ControllerError('BAD_ARGUMENT', message.trim())
}
