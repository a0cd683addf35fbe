import { type JsonObject, parseJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import type { Answer, Request } from './messages.js'

export interface ScriptHost {
  /** The gateway's one path, untrimmed. A thrown error with `ran: false` means that nothing was sent upstream. */
  call(tool: string, args: JsonObject, signal: AbortSignal): Promise<ToolResult>
  /** Whether the call with this signal waits for the user's approval. It is never sent once the signal is aborted. */
  awaitsApproval?(signal: AbortSignal): boolean
  search(query: string): Promise<{ id: string; signature: string; description?: string | undefined }[]>
}

export interface CallRecord {
  tool: string
  /** The start of the arguments' JSON. */
  args: string
  state: 'pending' | 'ran' | 'failed' | 'lost' | 'refused'
}

const SHOWN_ARGS = 160

/** Makes one script's calls, and remembers what became of each. */
export class ScriptCalls {
  readonly records: CallRecord[] = []
  readonly #recordOf = new WeakMap<AbortSignal, CallRecord>()
  readonly #pending = new Map<AbortController, Promise<Answer>>()

  constructor(private readonly host: ScriptHost) {}

  /** Never rejects. */
  async answer(request: Request): Promise<Answer> {
    const controller = new AbortController()
    const work = request.type === 'call' ? this.#call(request, controller.signal) : this.#search(request.query)
    const answer = work.catch(
      (error: unknown): Answer => ({ kind: 'error', body: error instanceof Error ? error.message : String(error) }),
    )
    this.#pending.set(controller, answer)
    return answer.finally(() => this.#pending.delete(controller))
  }

  settled(): Promise<unknown> {
    return Promise.all(this.#pending.values())
  }

  get awaitsApproval(): boolean {
    return [...this.#pending.keys()].some(({ signal }) => this.host.awaitsApproval?.(signal))
  }

  cancel(): void {
    for (const controller of this.#pending.keys()) {
      const record = this.#recordOf.get(controller.signal)
      if (record && this.host.awaitsApproval?.(controller.signal)) record.state = 'refused'
      controller.abort()
    }
  }

  async #search(query: string): Promise<Answer> {
    return { kind: 'json', body: JSON.stringify(await this.host.search(query)) }
  }

  async #call({ tool, args }: { tool: string; args: string }, signal: AbortSignal): Promise<Answer> {
    const parsed = parseJson(args) as JsonObject
    // A slice would keep the whole string alive; a copy does not.
    const shown = args.length > SHOWN_ARGS ? `${Buffer.from(args.slice(0, SHOWN_ARGS))}…` : args
    const record: CallRecord = { tool, args: shown, state: 'pending' }
    this.records.push(record)
    this.#recordOf.set(signal, record)
    let result: ToolResult
    try {
      result = await this.host.call(tool, parsed, signal)
    } catch (error) {
      record.state = error instanceof Error && 'ran' in error && error.ran === false ? 'refused' : 'lost'
      throw error
    }
    record.state = result.isError ? 'failed' : 'ran'
    return answerOf(result)
  }
}

function answerOf(result: ToolResult): Answer {
  const { content = [], structuredContent, isError } = result
  const text = (): string => content.flatMap((block) => block.text ?? []).join('\n')
  if (isError) return { kind: 'error', body: text() || stringifyJson(structuredContent ?? content) }
  if (structuredContent !== undefined && structuredContent !== null) {
    return { kind: 'json', body: stringifyJson(structuredContent) }
  }
  // An image or a resource has no text form, and dropping it would lose it.
  if (content.some((block) => block.type !== 'text')) return { kind: 'json', body: stringifyJson(content) }
  return { kind: 'text', body: text() }
}
