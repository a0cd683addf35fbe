export type CatalogErrorCode =
  | 'BAD_CONFIG'
  | 'UNKNOWN_TOOL'
  | 'AMBIGUOUS_TOOL'
  /** The server did not start or connect. Nothing was sent. */
  | 'UNREACHABLE'
  /** The request was sent and no answer came: a crash, a time limit or a cancellation. It may have run. */
  | 'NO_ANSWER'
  /** The server answered with a JSON-RPC error, which is in `rpc`. */
  | 'UPSTREAM_ERROR'

export interface RpcError {
  code: number
  message: string
  data?: unknown
}

export class CatalogError extends Error {
  override readonly name = 'CatalogError'
  readonly rpc: RpcError | undefined
  /** false when nothing was sent to a server. Otherwise it is not known. */
  readonly ran: false | undefined

  constructor(
    readonly code: CatalogErrorCode,
    message: string,
    options?: ErrorOptions & { rpc?: RpcError },
  ) {
    super(message, options)
    this.rpc = options?.rpc
    this.ran = code === 'NO_ANSWER' || code === 'UPSTREAM_ERROR' ? undefined : false
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
