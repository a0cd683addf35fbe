import { digitsOf, isObject, type JsonObject, type Tool, type WireMessage, withMembers } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { REVISION_2026 } from '../serve/envelope.js'
import { SERVER_INFO } from '../serve/identity.js'
import { offerTo } from '../serve/offer.js'

const STAMP = { 'io.modelcontextprotocol/serverInfo': SERVER_INFO }
const CACHEABLE = /\/(?:list|read|discover)$/

/** What 2026-07-28 asks of a result, as the SDK adds it. What a server has said on caching stays. */
export function for2026Client(method: string, result: JsonObject): JsonObject {
  const { resultType = 'complete', _meta, ttlMs, cacheScope } = result
  const members: JsonObject = {
    resultType,
    _meta: isObject(_meta) ? { ...STAMP, ..._meta, ...digitsOf(_meta) } : STAMP,
  }
  if (resultType === 'complete' && CACHEABLE.test(method)) {
    members.ttlMs = Number.isSafeInteger(ttlMs) && (ttlMs as number) >= 0 ? ttlMs : 0
    members.cacheScope = cacheScope === 'public' ? cacheScope : 'private'
  }
  if (method === 'tools/list') members.tools = (result.tools as Tool[]).map(({ execution, ...tool }) => tool)
  return withMembers(result, members)
}

export const answerDiscover = ({ id }: WireMessage, caller: Caller): WireMessage => ({
  jsonrpc: '2.0',
  id,
  result: for2026Client('server/discover', { supportedVersions: [REVISION_2026], ...offerTo(caller) }),
})
