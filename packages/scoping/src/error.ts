export type ScopeErrorCode = 'UNKNOWN_GROUP' | 'UNKNOWN_PRESET' | 'UNKNOWN_TOOL' | 'AMBIGUOUS_TOOL' | 'BAD_SETTING'

export class ScopeError extends Error {
  override readonly name = 'ScopeError'

  constructor(
    readonly code: ScopeErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
