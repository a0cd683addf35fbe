import { unknownOption } from '@sluice-mcp/spelling'
import type { GeminiCall, GeminiTokens } from './events.js'

export type GeminiErrorCode =
  | 'NOT_INSTALLED'
  | 'NOT_LOGGED_IN'
  | 'QUOTA'
  | 'MODEL_GONE'
  | 'API_UNAVAILABLE'
  | 'BAD_SETTINGS'
  | 'BAD_INPUT'
  | 'MCP_FAILED'
  | 'TURN_LIMIT'
  | 'TIMEOUT'
  | 'CANCELLED'
  | 'FAILED'

export class GeminiError extends Error {
  override readonly name = 'GeminiError'
  /** The tool calls made before the failure. Trying the task again is only safe if there were none. */
  readonly calls: GeminiCall[]
  /** Unset when Gemini ended before it counted them. */
  readonly tokens: GeminiTokens | undefined

  constructor(
    readonly code: GeminiErrorCode,
    message: string,
    options: ErrorOptions & { calls?: GeminiCall[]; tokens?: GeminiTokens } = {},
  ) {
    super(message, options)
    this.calls = options.calls ?? []
    this.tokens = options.tokens
  }
}

export function refuseUnknownOptions(options: object, known: string[]): void {
  const problem = unknownOption(options, known)
  if (problem) throw new GeminiError('BAD_INPUT', problem)
}
