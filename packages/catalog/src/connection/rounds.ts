import { setTimeout as sleep } from 'node:timers/promises'
import {
  type CallContext,
  type Capabilities,
  digitsOf,
  isObject,
  type JsonObject,
  type Message,
  mayAsk,
  messageOf,
} from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { untilAborted } from '../waiting.js'

const MAX_ROUNDS = 100
const PAUSE_MS = 250

type Round = NonNullable<CallContext['round']>

/** Runs a 2026-07-28 request to its end: the server answers `input_required` until it has what it needs. */
export async function runRounds(
  send: (round: Round) => Promise<JsonObject>,
  context: CallContext,
  offered: Capabilities,
): Promise<JsonObject> {
  let round = context.round ?? {}
  for (let count = 0; count < MAX_ROUNDS; count++) {
    const result = await send(round)
    if (result.resultType !== 'input_required') return withoutEnvelope(result)
    const requests = Object.entries((result.inputRequests ?? {}) as Record<string, Message>)
    const unoffered = requests.find(([, { method }]) => !mayAsk(offered, method))?.[1].method
    if (unoffered) throw new CatalogError('NO_ANSWER', `The server asked for ${unoffered}, which it was not offered.`)
    if (context.round) return { ...withoutEnvelope(result), resultType: result.resultType }
    if (requests.length === 0) await untilAborted(sleep(PAUSE_MS), context.signal)
    const answers = await Promise.all(requests.map(async ([key, request]) => [key, await answer(request, context)]))
    round = {
      ...(answers.length > 0 && { inputResponses: Object.fromEntries(answers) }),
      ...(typeof result.requestState === 'string' && { requestState: result.requestState }),
    }
  }
  throw new CatalogError('NO_ANSWER', `The server still asked for input after ${MAX_ROUNDS} rounds.`)
}

async function answer({ method, params }: Message, { ask, signal }: CallContext): Promise<JsonObject> {
  try {
    if (!ask) throw new Error('this caller cannot answer')
    return await ask({ method, params }, signal)
  } catch (cause) {
    throw new CatalogError('NO_ANSWER', `The server asked for ${method}, which failed: ${messageOf(cause)}`, { cause })
  }
}

/** Removes the members that describe this connection, which the caller's own connection sets anew. */
function withoutEnvelope(whole: JsonObject): JsonObject {
  const { resultType: _, _meta, ...result }: JsonObject = { ...whole, ...digitsOf(whole) }
  const { 'io.modelcontextprotocol/serverInfo': _server, ...meta } = isObject(_meta)
    ? ({ ..._meta, ...digitsOf(_meta) } as JsonObject)
    : {}
  return Object.keys(meta).length > 0 ? { ...result, _meta: meta } : result
}
