import { type CallRecord, GatewayError, type ScopedView } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, messageOf, objectsIn, type ToolResult } from '@sluice-mcp/wire'
import { NO_CAUSE } from '../../results/print-result.js'
import type { CallOutcome, CallStatus } from './delegate-call.js'
import { intendedToolNamed, intendedToolOf } from './intended-tool.js'

// How the SDKs' servers turn down arguments, before the tool's own code runs.
const REJECTED = /^(?:MCP error -32602: )*(?:Input validation error|Invalid arguments for tool)/

const errorText = ({ content }: ToolResult): string =>
  objectsIn(content)
    .flatMap(({ text }) => text ?? [])
    .join('\n') || NO_CAUSE

/** Decides whether a write may have run. */
function statusOfFailure({ result, error, sent }: CallRecord, message: string): CallStatus {
  const { code, ran } = (error ?? {}) as { code?: string; ran?: false }
  const serverAnswered = result !== undefined || code === 'UPSTREAM_ERROR'
  if (serverAnswered) return REJECTED.test(message) ? 'not_run' : 'failed'
  if (code === 'NO_ANSWER') return 'unknown'
  return sent && ran !== false ? 'unknown' : 'not_run'
}

/** The gateway's account of one delegate's calls. */
export class GatewayLog {
  readonly #ended: CallOutcome[] = []
  readonly #inFlight: { tool: CatalogTool; args: unknown }[] = []
  #closed = false

  constructor(private readonly view: ScopedView) {}

  /** The last step before a call is sent. */
  begin(tool: CatalogTool, args: unknown): void {
    if (this.#closed) throw new GatewayError('REFUSED', 'Not run: the task is over.')
    this.#inFlight.push({ tool, args })
  }

  record(record: CallRecord): void {
    const { name, tool, args, result, error: thrown } = record
    const at = this.#inFlight.findIndex((call) => call.args === args)
    if (at >= 0) this.#inFlight.splice(at, 1)
    const intended = tool ? intendedToolOf(tool) : intendedToolNamed(this.view, name)
    if (result && !result.isError) {
      this.#ended.push({ ...intended, args, status: 'ok', result })
      return
    }
    const error = result ? errorText(result) : messageOf(thrown)
    const status = statusOfFailure(record, error)
    this.#ended.push({ ...intended, args, status, result, error })
  }

  /** No call is sent after this, so the account is final. */
  close(): CallOutcome[] {
    this.#closed = true
    const error = 'No answer had come when the delegate ended. The call may or may not have run.'
    const unanswered = this.#inFlight.map(
      ({ tool, args }): CallOutcome => ({ ...intendedToolOf(tool), args, status: 'unknown', error }),
    )
    return [...this.#ended, ...unanswered]
  }
}
