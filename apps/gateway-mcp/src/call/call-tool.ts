import type { CallContext, CatalogTool, JsonObject, ToolResult, Upstream } from '@sluice-mcp/catalog'
import type { Caller } from '../caller.js'
import { shapeResult } from '../results/index.js'
import { findTool, serverFor } from '../scoped/find-tool.js'
import { checkArguments } from './check-arguments.js'

export interface CallOptions {
  /** false gives the result whole, whatever the trim rules and the budget say. */
  trim?: boolean
  /** Sees the tool before it runs, and refuses by throwing. */
  guard?(tool: CatalogTool): void
}

export interface CallRecord {
  /** As the caller spelt it. */
  name: string
  /** Unset when the name fits no tool in scope. */
  tool: CatalogTool | undefined
  args: unknown
  /** Whole, before any trimming. */
  result?: ToolResult
  error?: unknown
}

/** The one path of every tool call: resolve the name, check the scope, call the upstream, trim the result. */
export async function callTool(
  caller: Caller,
  name: string,
  args: unknown,
  context: CallContext,
  { trim = true, guard }: CallOptions = {},
): Promise<ToolResult> {
  const { catalog } = caller.view
  let tool: CatalogTool | undefined
  let checked: JsonObject | undefined
  let result: ToolResult
  try {
    const server = serverFor(caller.view, name) ?? (await caller.find(name)).server
    const upstream = catalog.upstream(server)
    result = await upstream.whileUp(context, async () => {
      // Only now is the tool's definition fresh. A name outside the scope is not found.
      tool = caller.view.named(name) ?? (await lateTool(caller, name, upstream))
      guard?.(tool)
      checked = await checkArguments(tool, args)
      caller.options.guard?.(tool)
      return catalog.upstream(tool.server).callTool(tool.definition.name, checked, context)
    })
  } catch (error) {
    caller.options.onCall?.({ name, tool: tool ?? caller.view.named(name), args, error })
    throw error
  }
  if (!tool || (context.round && result.resultType === 'input_required')) return result
  caller.options.onCall?.({ name, tool, args, result })
  const serverName = catalog.upstreams.get(tool.server)?.listing?.info.name
  return trim ? shapeResult(result, tool, { ...caller.resultSettings, serverName, args: checked }) : result
}

/** A bare name, or a tool that the server has only just announced. */
async function lateTool(caller: Caller, name: string, upstream: Upstream): Promise<CatalogTool> {
  if (!caller.view.index.find(name)) await upstream.caughtUp()
  return findTool(caller.view, name)
}
