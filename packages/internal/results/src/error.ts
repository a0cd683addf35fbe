export class ResultsError extends Error {
  override readonly name = 'ResultsError'

  constructor(
    readonly code: 'BAD_STORE',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
