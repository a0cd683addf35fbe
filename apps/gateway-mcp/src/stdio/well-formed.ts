// What the SDK would accept as it is. Anything else goes to the SDK, so that stdio and HTTP refuse the same requests.
import { isObject, type WireMessage } from '@sluice-mcp/wire'
import { isClientInfo } from '../serve/envelope.js'

const REVISIONS_2025: unknown[] = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']

const isId = (id: unknown): boolean => typeof id === 'string' || Number.isSafeInteger(id)

export function isWellFormedRequest({ id, params = {} }: WireMessage): boolean {
  if (!isId(id) || !isObject(params)) return false
  const { _meta = {} } = params
  return isObject(_meta) && (_meta.progressToken === undefined || isId(_meta.progressToken))
}

/** An `initialize` that leaves nothing to negotiate. */
export function isPlainInitialize(message: WireMessage): boolean {
  const { protocolVersion, capabilities, clientInfo } = message.params ?? {}
  return (
    message.method === 'initialize' &&
    isWellFormedRequest(message) &&
    REVISIONS_2025.includes(protocolVersion) &&
    isObject(capabilities) &&
    isClientInfo(clientInfo)
  )
}
