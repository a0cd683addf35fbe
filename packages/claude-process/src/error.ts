export type ClaudeErrorCode =
  | 'NOT_INSTALLED'
  | 'BAD_OPTION'
  | 'BAD_SETTINGS'
  | 'GIT_FAILED'
  | 'EXITED'
  | 'CONTROL_FAILED'
  | 'UNKNOWN_REQUEST'
  | 'UNKNOWN_SESSION'
  | 'UNKNOWN_MESSAGE'
  | 'UNVERIFIED_PROCESS'
  | 'TIMEOUT'

export class ClaudeError extends Error {
  override readonly name = 'ClaudeError'

  constructor(
    readonly code: ClaudeErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
