import type { RpcError } from '@sluice-mcp/wire'

export type CatalogErrorCode =
  | 'BAD_CONFIG'
  | 'UNKNOWN_TOOL'
  | 'AMBIGUOUS_TOOL'
  /** The server did not start or connect, or it turned the request away. Nothing ran. */
  | 'UNREACHABLE'
  /** The request was sent and no answer came: a crash, a time limit or a cancellation. It may have run. */
  | 'NO_ANSWER'
  /** The server answered with a JSON-RPC error, which is in `rpc`. */
  | 'UPSTREAM_ERROR'

export class CatalogError extends Error {
  override readonly name = 'CatalogError'
  readonly rpc: RpcError | undefined
  /** false when no server accepted the request. Otherwise it is not known. */
  readonly ran: false | undefined
  /** The server turned the request away because its session is gone. The connection is about to close. */
  readonly sessionExpired: boolean

  constructor(
    readonly code: CatalogErrorCode,
    message: string,
    options?: ErrorOptions & { rpc?: RpcError; sessionExpired?: boolean },
  ) {
    super(message, options)
    this.rpc = options?.rpc
    this.sessionExpired = options?.sessionExpired ?? false
    this.ran = code === 'NO_ANSWER' || code === 'UPSTREAM_ERROR' ? undefined : false
  }
}
