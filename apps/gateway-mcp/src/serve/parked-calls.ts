import { randomUUID } from 'node:crypto'
import type { CallContext, JsonObject, Message } from '@sluice-mcp/catalog'
import { GatewayError } from '../error.js'

const STATE_PREFIX = 'sluice-parked-'
const EXPIRE_MS = 10 * 60_000
const MAX_PARKED = 1000

interface Question {
  request: Message
  answer(response: JsonObject): void
}

/** One piece of work, seen through one client request after another. */
class Call {
  readonly abort = new AbortController()
  readonly questions = new Map<string, Question>()
  readonly outcome: Promise<JsonObject>
  /** The client request that is waiting now. */
  leg: CallContext | undefined
  onQuestion = (): void => {}
  #asked = 0

  constructor(work: (context: CallContext) => Promise<JsonObject>, first: CallContext) {
    this.leg = first
    this.outcome = work({
      ...first,
      signal: this.abort.signal,
      onProgress: first.onProgress && ((progress) => this.leg?.onProgress?.(progress)),
      onNotification: (notification) => this.leg?.onNotification?.(notification),
      ask: (request, withdrawn) => this.#ask(request, withdrawn),
    })
    this.outcome.catch(() => {}) // It may fail while no request waits for it.
  }

  #ask(request: Message, withdrawn: AbortSignal | undefined): Promise<JsonObject> {
    return new Promise((answer, fail) => {
      const key = `question-${++this.#asked}`
      const drop = (): void => {
        this.questions.delete(key)
        fail(new Error('The client did not answer.'))
      }
      for (const signal of [withdrawn, this.abort.signal]) signal?.addEventListener('abort', drop, { once: true })
      this.questions.set(key, { request, answer })
      this.onQuestion()
    })
  }
}

/**
 * A 2025-era server asks its question in the middle of a call. A 2026-07-28 client can only be asked by an
 * `input_required` result, and then sends its request again. In between, the server's call waits here: it is sent once.
 */
export class ParkedCalls {
  readonly #parked = new Map<string, { call: Call; expiry: NodeJS.Timeout }>()

  async run(work: (context: CallContext) => Promise<JsonObject>, leg: CallContext): Promise<JsonObject> {
    const state = leg.round?.requestState
    const call = state?.startsWith(STATE_PREFIX) ? this.#resume(state, leg) : new Call(work, leg)
    const cancel = (): void => call.abort.abort()
    if (leg.signal?.aborted) cancel()
    leg.signal?.addEventListener('abort', cancel)
    try {
      const asked = new Promise<undefined>((resolve) => {
        call.onQuestion = () => resolve(undefined)
        if (call.questions.size > 0) resolve(undefined)
      })
      // A question comes first: it may belong to another call of this client, which would wait for ever.
      return (await Promise.race([asked, call.outcome])) ?? this.#park(call)
    } finally {
      leg.signal?.removeEventListener('abort', cancel)
      call.leg = undefined
    }
  }

  /** Cancels the calls that wait for an answer. */
  close(): void {
    for (const state of this.#parked.keys()) this.#take(state)?.abort.abort()
  }

  #park(call: Call): JsonObject {
    const requestState = STATE_PREFIX + randomUUID()
    const [oldest] = this.#parked.keys()
    if (oldest && this.#parked.size >= MAX_PARKED) this.#take(oldest)?.abort.abort()
    const expiry = setTimeout(() => this.#take(requestState)?.abort.abort(), EXPIRE_MS).unref()
    this.#parked.set(requestState, { call, expiry })
    const inputRequests = Object.fromEntries([...call.questions].map(([key, { request }]) => [key, request]))
    return { resultType: 'input_required', inputRequests, requestState }
  }

  #resume(state: string, leg: CallContext): Call {
    const call = this.#take(state)
    if (!call) throw new GatewayError('BAD_USAGE', 'This requestState has expired. The call may or may not have run.')
    call.leg = leg
    for (const [key, response] of Object.entries(leg.round?.inputResponses ?? {})) {
      call.questions.get(key)?.answer(response as JsonObject)
      call.questions.delete(key)
    }
    return call
  }

  #take(state: string): Call | undefined {
    const parked = this.#parked.get(state)
    this.#parked.delete(state)
    clearTimeout(parked?.expiry)
    return parked?.call
  }
}
