import { CatalogError } from '@sluice-mcp/catalog'
import { messageOf, type WireMessage } from '@sluice-mcp/wire'
import * as z from 'zod'
import { GatewayError } from '../error.js'

/** An upstream's own error keeps its code and data. */
export function rpcErrorOf(error: unknown): NonNullable<WireMessage['error']> {
  if (error instanceof CatalogError && error.rpc) return error.rpc
  return {
    code: error instanceof GatewayError || error instanceof z.ZodError ? -32602 : -32603,
    message: messageOf(error),
  }
}
