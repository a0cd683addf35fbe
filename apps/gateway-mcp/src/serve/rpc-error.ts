import { CatalogError } from '@sluice-mcp/catalog'
import { messageOf, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import * as z from 'zod'
import { GatewayError } from '../error.js'

/** An upstream's own error keeps its code and data. */
export function rpcErrorOf(error: unknown): NonNullable<WireMessage['error']> {
  if (error instanceof CatalogError && error.rpc) return error.rpc
  const isUnknownName = error instanceof CatalogError && error.code === 'UNKNOWN_NAME'
  const isCallersFault = isUnknownName || error instanceof GatewayError || error instanceof z.ZodError
  return { code: isCallersFault ? RPC_CODES.invalidParams : RPC_CODES.internalError, message: messageOf(error) }
}
