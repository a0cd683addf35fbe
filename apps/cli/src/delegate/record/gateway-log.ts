import { type CallRecord, GatewayError, type ScopedView } from '@sluice-mcp/gateway-mcp'
import { type CatalogTool, isReadOnly, messageOf, type ToolResult } from '@sluice-mcp/wire'
import { NO_CAUSE, objectsIn } from '../../results/print-result.js'
import type { CallOutcome, CallStatus } from './delegate-call.js'
import { identify, intendedToolOf } from './intended-tool.js'

// How the SDKs' servers turn down arguments, before the tool's own code runs.
const REJECTED = /^(?:MCP error -32602: )*(?:Input validation error|Invalid arguments for tool)/

const isDestructive = (tool: CatalogTool): boolean =>
  !isReadOnly(tool) && tool.definition.annotations?.destructiveHint !== false

const errorText = ({ content }: ToolResult): string =>
  objectsIn(content)
    .flatMap(({ text }) => text ?? [])
    .join('\n') || NO_CAUSE

/** The gateway's account of one delegate's calls. */
export class GatewayLog {
  readonly #ended: CallOutcome[] = []
  readonly #inFlight: CatalogTool[] = []
  #closed = false

  constructor(
    private readonly view: ScopedView,
    private readonly allowsDestructive: boolean,
  ) {}

  /** The last step before a call is sent. */
  guard(tool: CatalogTool): void {
    if (this.#closed) throw new GatewayError('REFUSED', 'Not run: the task is over.')
    if (!this.allowsDestructive && isDestructive(tool)) {
      const why = tool.definition.annotations?.destructiveHint
        ? 'is destructive'
        : 'is marked neither read-only nor non-destructive'
      throw new GatewayError('REFUSED', `Not run: ${tool.id} ${why}. Only the user can allow it, with sluice run -y.`)
    }
    this.#inFlight.push(tool)
  }

  record({ name, tool, args, sent: admitted, result, error: thrown }: CallRecord): void {
    const at = admitted ? this.#inFlight.findIndex(({ id }) => id === tool?.id) : -1
    if (at >= 0) this.#inFlight.splice(at, 1)
    const intended = tool ? intendedToolOf(tool) : identify(this.view, name)
    if (result && !result.isError) {
      this.#ended.push({ ...intended, args, status: 'ok', result })
      return
    }
    const error = result ? errorText(result) : messageOf(thrown)
    const answered: CallStatus = REJECTED.test(error) ? 'not_run' : 'failed'
    const { code, ran } = (thrown ?? {}) as { code?: string; ran?: false }
    const sent = code === 'NO_ANSWER' || (at >= 0 && ran !== false)
    const status = result || code === 'UPSTREAM_ERROR' ? answered : sent ? 'unknown' : 'not_run'
    this.#ended.push({ ...intended, args, status, result, error })
  }

  /** No call is sent after this, so the account is final. */
  close(): CallOutcome[] {
    this.#closed = true
    const error = 'No answer had come when the delegate ended. The call may or may not have run.'
    const unanswered = this.#inFlight.map(
      (tool): CallOutcome => ({ ...intendedToolOf(tool), args: undefined, status: 'unknown', error }),
    )
    return [...this.#ended, ...unanswered]
  }
}
