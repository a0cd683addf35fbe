import { unknownOption } from '@sluice-mcp/spelling'
import type { RpcError } from '@sluice-mcp/wire'

export type CatalogErrorCode =
  | 'BAD_CONFIG'
  /** They cannot be written as JSON. */
  | 'BAD_ARGUMENTS'
  | 'UNKNOWN_TOOL'
  | 'AMBIGUOUS_TOOL'
  /** No server has such a prompt or resource. */
  | 'UNKNOWN_NAME'
  /** The server did not start or connect, or it turned the request away. Nothing ran. */
  | 'UNREACHABLE'
  /** The request was sent and no answer came: a crash, a time limit or a cancellation. It may have run. */
  | 'NO_ANSWER'
  /** The server answered with a JSON-RPC error, which is in `rpc`. */
  | 'UPSTREAM_ERROR'

/** A tool that exists, and that a rule hides. This is for people: the message does not tell an agent that it exists. */
export interface HiddenTool {
  name: string
  reason: string
}

interface Facts extends ErrorOptions {
  rpc?: RpcError
  sessionExpired?: boolean
  reason?: string
  stderr?: string
  hidden?: HiddenTool
}

export class CatalogError extends Error {
  override readonly name = 'CatalogError'
  /** The message without the server's stderr. */
  readonly summary: string
  /** What went wrong with the server, as a clause: "it exited with code 1". */
  readonly reason: string | undefined
  /** The end of what the server printed, with secrets masked. */
  readonly stderr: string | undefined
  readonly hidden: HiddenTool | undefined
  readonly rpc: RpcError | undefined
  /** false when no server accepted the request. Otherwise it is not known. */
  readonly ran: false | undefined
  /** The server turned the request away because its session is gone. The connection is about to close. */
  readonly sessionExpired: boolean

  /** The gateway bundles its own copy of this class, and its errors count too. */
  static override [Symbol.hasInstance](value: unknown): value is CatalogError {
    return value instanceof Error && value.name === 'CatalogError'
  }

  constructor(
    readonly code: CatalogErrorCode,
    summary: string,
    facts: Facts = {},
  ) {
    super(facts.stderr ? `${summary} Its stderr ends:\n${facts.stderr}` : summary, facts)
    this.summary = summary
    this.reason = facts.reason
    this.stderr = facts.stderr
    this.hidden = facts.hidden
    this.rpc = facts.rpc
    this.sessionExpired = facts.sessionExpired ?? false
    this.ran = code === 'NO_ANSWER' || code === 'UPSTREAM_ERROR' ? undefined : false
  }
}

export function refuseUnknownOptions(options: object, known: string[]): void {
  const problem = unknownOption(options, known)
  if (problem) throw new CatalogError('BAD_CONFIG', problem)
}
