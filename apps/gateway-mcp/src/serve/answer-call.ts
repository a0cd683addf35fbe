import { CatalogError } from '@sluice-mcp/catalog'
import { type CallContext, messageOf, type ToolResult } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { textResult } from '../tools/base-tool.js'
import { baseToolsFor } from '../tools/tool-list.js'

/** The client itself must act on these: a URL to open, a capability to declare. */
const FOR_THE_CLIENT = [-32042, -32021]

/** `tools/call`. What went wrong comes back as a result, which clients show to the model. */
export async function answerCall(
  caller: Caller,
  name: string,
  args: unknown,
  context: CallContext,
): Promise<ToolResult> {
  const base = baseToolsFor(caller).find((tool) => tool.name === name)
  try {
    return await (base ? base.run(args, caller, context) : caller.call(name, args, context))
  } catch (error) {
    // A tool that is called directly fails as it would without the gateway.
    const rpc = error instanceof CatalogError ? error.rpc : undefined
    if (rpc && (!base || FOR_THE_CLIENT.includes(rpc.code))) throw error
    return errorResult(error)
  }
}

export const errorResult = (error: unknown): ToolResult => ({ ...textResult(messageOf(error)), isError: true })
