type ControllerErrorCode =
  | 'BAD_SETTING'
  | 'BAD_ARGUMENT'
  | 'NOT_ALLOWED'
  | 'LIMIT'
  | 'UNKNOWN_PROCESS'
  | 'SESSION_LIVE'
  | 'COMMAND_FAILED'
  | 'BAD_CONFIG'

export class ControllerError extends Error {
  override readonly name = 'ControllerError'

  constructor(
    readonly code: ControllerErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
