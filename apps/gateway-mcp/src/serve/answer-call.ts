import { CatalogError } from '@sluice-mcp/catalog'
import { type CallContext, messageOf, RPC_CODES, type ToolResult } from '@sluice-mcp/wire'
import { appTools } from '../approval/app-tools.js'
import type { Caller } from '../caller.js'
import { textResult } from '../tools/base-tool.js'
import { baseToolsFor } from '../tools/tool-list.js'

/** The client itself must act on these: a URL to open, a capability to declare. */
const FOR_THE_CLIENT = [RPC_CODES.urlElicitationRequired, RPC_CODES.missingCapability]

function callByName(caller: Caller, name: string, args: unknown, context: CallContext): Promise<ToolResult> {
  const ofAnApp = appTools(caller).get(name)
  // No model reads what an MCP App asks for, and the app needs all of it.
  if (ofAnApp) return caller.call(ofAnApp.id, args, context, { route: 'app', trim: false })
  return caller.call(name, args, context, { route: 'name' })
}

/** `tools/call`. What went wrong comes back as a result, which clients show to the model. */
export async function answerCall(
  caller: Caller,
  name: string,
  args: unknown,
  context: CallContext,
): Promise<ToolResult> {
  const base = baseToolsFor(caller).find((tool) => tool.name === name)
  try {
    return await (base ? base.run(args, caller, context) : callByName(caller, name, args, context))
  } catch (error) {
    // A tool that is called directly fails as it would without the gateway.
    const rpc = error instanceof CatalogError ? error.rpc : undefined
    if (rpc && (!base || FOR_THE_CLIENT.includes(rpc.code))) throw error
    return errorResult(error)
  }
}

export const errorResult = (error: unknown): ToolResult => ({ ...textResult(messageOf(error)), isError: true })
