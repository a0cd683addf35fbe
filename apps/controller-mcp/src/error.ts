type ControllerErrorCode =
  | 'BAD_SETTING'
  | 'BAD_ARGUMENT'
  | 'NOT_ALLOWED'
  | 'LIMIT'
  | 'UNKNOWN_PROCESS'
  | 'SESSION_LIVE'
  | 'COMMAND_FAILED'
  | 'BAD_CONFIG'
  | 'HOST_FAILED'

export class ControllerError extends Error {
  override readonly name = 'ControllerError'
  /** Further fields for the answer. */
  readonly facts: object | undefined

  constructor(
    readonly code: ControllerErrorCode,
    message: string,
    options?: ErrorOptions & { facts?: object },
  ) {
    super(message, options)
    this.facts = options?.facts
  }
}
