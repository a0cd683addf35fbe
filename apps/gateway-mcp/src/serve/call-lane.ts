import { isObject, type JsonObject, type WireMessage } from '@sluice-mcp/catalog'
import { type GatewayServer, protocolError } from './gateway-server.js'
import { requests } from './requests.js'

/**
 * Hands a 2025-era client's well-formed `tools/call` straight to its handler. On the way there and back, the SDK would
 * check each message against four schemas, which takes longer than all of the call's own work. Returns whether it took
 * the message; the SDK gets the rest.
 */
export function callLane(
  server: GatewayServer,
  write: (message: WireMessage) => void,
): (message: WireMessage) => boolean {
  const running = new Map<unknown, AbortController>()

  async function answer(id: string | number, params: JsonObject): Promise<void> {
    const abort = new AbortController()
    running.set(id, abort)
    const exchange = server.exchange()
    exchange.signal = abort.signal
    if (isObject(params._meta)) exchange.meta = params._meta
    const response: WireMessage = { jsonrpc: '2.0', id }
    try {
      response.result = await server.answer(requests['tools/call'], params, exchange)
    } catch (error) {
      const { code, message, data } = protocolError(error)
      response.error = { code, message, data }
    }
    if (running.delete(id)) write(response)
  }

  return ({ id, method, params }) => {
    if (method === 'notifications/cancelled') {
      running.get(params?.requestId)?.abort()
      return running.delete(params?.requestId)
    }
    const isCall =
      method === 'tools/call' && typeof params?.name === 'string' && (typeof id === 'number' || typeof id === 'string')
    if (isCall) void answer(id, params)
    return isCall
  }
}
