export type GatewayErrorCode = 'BAD_USAGE' | 'UNKNOWN_TOOL' | 'UNKNOWN_NAME' | 'BAD_ARGUMENTS' | 'REFUSED'

/** Raised before anything is sent upstream. */
export class GatewayError extends Error {
  override readonly name = 'GatewayError'
  readonly ran = false
  /** Why the scope hides the tool. For people: the agent is not told that it exists. */
  readonly reason: string | undefined

  constructor(
    readonly code: GatewayErrorCode,
    message: string,
    options?: ErrorOptions & { reason?: string | undefined },
  ) {
    super(message, options)
    this.reason = options?.reason
  }
}
