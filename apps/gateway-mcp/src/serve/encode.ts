import { encodeMessage, messageOf, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'

/** How much may wait for a client that does not read. */
export const MAX_UNREAD_BYTES = 64 * 2 ** 20

/** An answer that cannot be written becomes an error, so that its request is still answered. */
export function encodeForClient(message: WireMessage): string[] {
  try {
    return encodeMessage(message)
  } catch (error) {
    if (message.method !== undefined) throw error
    const failure = {
      code: RPC_CODES.internalError,
      message: `The result cannot be written as JSON: ${messageOf(error)}`,
    }
    return encodeMessage({ jsonrpc: '2.0', id: message.id, error: failure })
  }
}
