import type { CallContext, Message } from '../call-context.js'
import { type Capabilities, mayAsk } from '../capabilities.js'
import type { JsonObject } from '../mcp-types.js'

/**
 * Whom a server's unprompted message is for. Before 2026-07-28 it does not say which request it belongs to, so it is
 * for a caller only if every request under way is that caller's. With none under way it is for `host`.
 */
export function tieToCaller(callers: CallContext[], host: CallContext | undefined): CallContext | undefined {
  const newest = callers.at(-1)
  if (!newest) return host
  return callers.every(({ client }) => client === newest.client) ? newest : undefined
}

export async function askCaller(
  caller: CallContext | undefined,
  request: Message,
  signal: AbortSignal,
  offered: Capabilities,
): Promise<JsonObject> {
  if (!mayAsk(offered, request.method)) throw Object.assign(new Error('Method not found'), { code: -32601 })
  if (caller?.ask) return caller.ask(request, signal)
  if (request.method === 'elicitation/create') return { action: 'decline' }
  throw new Error('Declined: the request cannot be tied to one client.')
}
