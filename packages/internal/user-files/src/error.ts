export type UserFileErrorCode = 'BAD_CONFIG' | 'FAILED'

/** A file cannot be read (`BAD_CONFIG`) or written (`FAILED`). The message names the file and the cause. */
export class UserFileError extends Error {
  override readonly name = 'UserFileError'

  constructor(
    readonly code: UserFileErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
