import { CatalogError } from '@sluice-mcp/catalog'
import { messageOf, type WireMessage } from '@sluice-mcp/wire'
import * as z from 'zod'
import { GatewayError } from '../error.js'

export const INVALID_PARAMS = -32602
const INTERNAL_ERROR = -32603

/** An upstream's own error keeps its code and data. */
export function rpcErrorOf(error: unknown): NonNullable<WireMessage['error']> {
  if (error instanceof CatalogError && error.rpc) return error.rpc
  const isUnknownName = error instanceof CatalogError && error.code === 'UNKNOWN_NAME'
  const isCallersFault = isUnknownName || error instanceof GatewayError || error instanceof z.ZodError
  return { code: isCallersFault ? INVALID_PARAMS : INTERNAL_ERROR, message: messageOf(error) }
}
