import { unknownOption } from '@sluice-mcp/spelling'

export type GatewayErrorCode = 'BAD_USAGE' | 'UNKNOWN_NAME' | 'BAD_ARGUMENTS' | 'REFUSED'

/** Raised before anything is sent upstream. */
export class GatewayError extends Error {
  override readonly name = 'GatewayError'
  readonly ran = false

  constructor(
    readonly code: GatewayErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** A misspelt `guard` or `scope` would allow everything. */
export function refuseUnknownOptions<Options extends object>(
  options: Options,
  known: (keyof Options & string)[],
): void {
  const problem = unknownOption(options, known)
  if (problem) throw new GatewayError('BAD_USAGE', problem)
}
