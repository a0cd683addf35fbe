import { digitsOf, isObject, type JsonObject, type Tool, type WireMessage, withMembers } from '@sluice-mcp/wire'
import { REVISION_2026 } from '../serve/envelope.js'
import type { Service } from '../serve/service.js'

const CACHEABLE = /\/(?:list|read|discover)$/

/** What 2026-07-28 asks of a result, as the SDK adds it. What a server has said on caching stays. */
export function for2026Client(method: string, result: JsonObject, { serverInfo }: Service): JsonObject {
  const stamp = { 'io.modelcontextprotocol/serverInfo': serverInfo }
  const { resultType = 'complete', _meta, ttlMs, cacheScope } = result
  const members: JsonObject = {
    resultType,
    _meta: isObject(_meta) ? { ...stamp, ..._meta, ...digitsOf(_meta) } : stamp,
  }
  if (resultType === 'complete' && CACHEABLE.test(method)) {
    members.ttlMs = Number.isSafeInteger(ttlMs) && (ttlMs as number) >= 0 ? ttlMs : 0
    members.cacheScope = cacheScope === 'public' ? cacheScope : 'private'
  }
  if (method === 'tools/list') members.tools = (result.tools as Tool[]).map(({ execution, ...tool }) => tool)
  return withMembers(result, members)
}

export function answerDiscover({ id }: WireMessage, service: Service): WireMessage {
  const { capabilities, instructions } = service
  const result = { supportedVersions: [REVISION_2026], capabilities, instructions }
  return { jsonrpc: '2.0', id, result: for2026Client('server/discover', result, service) }
}
