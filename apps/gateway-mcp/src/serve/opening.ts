import { type Capabilities, isObject, type JsonObject, type WireMessage } from '@sluice-mcp/catalog'

const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {})

/** Who a client is, from `initialize` or from any 2026-07-28 request. The SDK tells only after it has answered. */
export function clientIn({ params }: WireMessage): { name: unknown; capabilities: Capabilities } {
  const meta = objectIn(params?._meta)
  return {
    name: objectIn(meta['io.modelcontextprotocol/clientInfo'] ?? params?.clientInfo).name,
    capabilities: objectIn(meta['io.modelcontextprotocol/clientCapabilities'] ?? params?.capabilities),
  }
}

/** The resources of a `subscriptions/listen` request, which the SDK answers without telling. */
export function listenedResources({ method, params }: WireMessage): string[] {
  const uris = method === 'subscriptions/listen' ? objectIn(params?.notifications).resourceSubscriptions : undefined
  return Array.isArray(uris) ? uris.filter((uri) => typeof uri === 'string') : []
}
