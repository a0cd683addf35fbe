import { CatalogError } from '@sluice-mcp/catalog'
import { isObject, type JsonObject, RPC_CODES } from '@sluice-mcp/wire'

const URL_KEY = 'sluice-url-'

/**
 * A 2025-11-25 server refuses a request until the user has opened a URL. 2026-07-28 has no such error, and says the same
 * with an `input_required` result. Any other error is thrown again.
 */
export function asInputRequired(error: unknown): JsonObject {
  const rpc = error instanceof CatalogError ? error.rpc : undefined
  const elicitations = rpc?.code === RPC_CODES.urlElicitationRequired && isObject(rpc.data) && rpc.data.elicitations
  if (!Array.isArray(elicitations) || elicitations.length === 0) throw error
  const requests = elicitations.map((params, at) => [`${URL_KEY}${at}`, { method: 'elicitation/create', params }])
  return { resultType: 'input_required', inputRequests: Object.fromEntries(requests) }
}

/** The client sends its request again whatever the user said. After a no, asking again would never end. */
export const refusedUrl = (responses: JsonObject | undefined): boolean =>
  responses !== undefined &&
  Object.entries(responses).some(
    ([key, answer]) => key.startsWith(URL_KEY) && (answer as JsonObject)?.action !== 'accept',
  )
