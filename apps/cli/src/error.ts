import type { HiddenTool } from '@sluice-mcp/catalog'

export const EXIT = { ok: 0, failed: 1, usage: 2, unreachable: 3, noAnswer: 4, interrupted: 130 } as const

export type CliErrorCode = 'BAD_USAGE' | 'BAD_CONFIG' | 'UNTRUSTED' | 'UNREACHABLE' | 'NO_ANSWER' | 'FAILED'

export class CliError extends Error {
  override readonly name = 'CliError'

  constructor(
    readonly code: CliErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

const EXIT_BY_CODE: Record<string, number> = {
  UNREACHABLE: EXIT.unreachable,
  NO_ANSWER: EXIT.noAnswer,
  UPSTREAM_ERROR: EXIT.failed,
  FAILED: EXIT.failed,
}

/** Errors are told apart by name, so that the calling process need not load the classes. */
const REFUSING = ['CliError', 'CatalogError', 'GatewayError', 'ScopeError', 'UserFileError']

export function exitCodeOf({ name, code = '' }: Error & { code?: string }): number {
  return REFUSING.includes(name) ? (EXIT_BY_CODE[code] ?? EXIT.usage) : EXIT.failed
}

/** The gateway tells a model that a hidden tool is unknown, and names others. Its user gets the rule that hides it. */
export const explain = ({ message, hidden }: Error & { hidden?: HiddenTool }): string =>
  hidden ? `${hidden.name} cannot be used: ${hidden.reason}.` : message
