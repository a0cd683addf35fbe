import type { Upstream } from '@sluice-mcp/catalog'
import { shapeResult } from '@sluice-mcp/results'
import type { CallContext, CatalogTool, JsonObject, ToolResult } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { findTool, serverFor } from '../scoped/find-tool.js'
import { readArguments } from './read-arguments.js'

let validation: typeof import('./check-arguments.js') | undefined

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

/**
 * The one path of every tool call: resolve the name, check the scope, call the upstream, trim the result. With the
 * server up, nothing is awaited until the call has been sent.
 */
export async function callTool(
  caller: Caller,
  name: string,
  args: unknown,
  context: CallContext,
  { trim = true, guard }: CallOptions = {},
): Promise<ToolResult> {
  const { catalog } = caller.view
  let tool: CatalogTool | undefined
  let checked: JsonObject = {}
  let result: ToolResult
  try {
    const upstream = catalog.upstream(serverFor(caller.view, name) ?? (await caller.find(name)).server)
    result = await upstream.whileUp(context, async () => {
      validation ??= await import('./check-arguments.js')
      // Only now is the tool's definition fresh. A name outside the scope is not found.
      tool = caller.view.named(name) ?? (await lateTool(caller, name, upstream))
      guard?.(tool)
      checked = readArguments(tool, args)
      validation.checkArguments(tool, checked)
      caller.options.guard?.(tool)
      return catalog.upstream(tool.server).callTool(tool.definition.name, checked, context)
    })
  } catch (error) {
    caller.options.onCall?.({ name, tool: tool ?? caller.view.named(name), args, error })
    throw error
  }
  tool = tool as CatalogTool
  if (context.round && result.resultType === 'input_required') return result
  caller.options.onCall?.({ name, tool, args, result })
  const serverName = catalog.upstreams.get(tool.server)?.listing?.info.name
  return trim ? shapeResult(result, tool, Object.assign(caller.resultSettings, { serverName, args: checked })) : result
}

/** A bare name, or a tool that the server has only just announced. */
async function lateTool(caller: Caller, name: string, upstream: Upstream): Promise<CatalogTool> {
  if (!caller.view.index.find(name)) await upstream.caughtUp()
  return findTool(caller.view, name)
}
