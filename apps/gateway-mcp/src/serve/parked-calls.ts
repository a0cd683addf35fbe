import { randomUUID } from 'node:crypto'
import type { CallContext, JsonObject, Message } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'

const STATE_PREFIX = 'sluice-parked-'
const EXPIRE_MS = 10 * 60_000
const MAX_PARKED = 1000

interface Question {
  request: Message
  answer(response: JsonObject): void
}

type Work = (context: CallContext) => Promise<JsonObject>
type Round = NonNullable<CallContext['round']>

/** One piece of work, seen through one client request after another. */
class ParkedCall {
  readonly controller = new AbortController()
  readonly questions = new Map<string, Question>()
  /** The client request that is waiting now. */
  waiting: CallContext | undefined
  #outcome: Promise<JsonObject> | undefined
  #onQuestion: ((none: undefined) => void) | undefined
  #asked = 0

  /** Starts the work if it is new. Resolves with its result, or with nothing when it has a question. */
  advance(work: Work, waiting: CallContext, round: Round): Promise<JsonObject | undefined> {
    this.waiting = waiting
    return new Promise((resolve, reject) => {
      this.#onQuestion = resolve
      // A question comes first: it may belong to another call of this client, which would wait for ever.
      if (this.questions.size > 0) resolve(undefined)
      this.#outcome ??= work({
        ...waiting,
        round,
        signal: this.controller.signal,
        onProgress: waiting.onProgress && ((progress) => this.waiting?.onProgress?.(progress)),
        onNotification: (notification) => this.waiting?.onNotification?.(notification),
        ask: (request, withdrawn) => this.#ask(request, withdrawn),
      })
      this.#outcome.then(resolve, reject)
    })
  }

  #ask(request: Message, withdrawn: AbortSignal | undefined): Promise<JsonObject> {
    return new Promise((answer, fail) => {
      const key = `question-${++this.#asked}`
      const drop = (): void => {
        this.questions.delete(key)
        fail(new Error('The client did not answer.'))
      }
      for (const signal of [withdrawn, this.controller.signal]) signal?.addEventListener('abort', drop)
      this.questions.set(key, { request, answer })
      this.#onQuestion?.(undefined)
    })
  }
}

/**
 * A 2025-era server asks its question in the middle of a call. A 2026-07-28 client can only be asked by an
 * `input_required` result, and then sends its request again. In between, the server's call waits here: it is sent once.
 */
export class ParkedCalls {
  readonly #parked = new Map<string, { call: ParkedCall; expiry: NodeJS.Timeout }>()

  async run(work: Work, waiting: CallContext, round: Round): Promise<JsonObject> {
    const { requestState: state, inputResponses } = round
    const call = state?.startsWith(STATE_PREFIX) ? this.#resume(state, inputResponses) : new ParkedCall()
    const cancel = (): void => call.controller.abort()
    if (waiting.signal?.aborted) cancel()
    waiting.signal?.addEventListener('abort', cancel)
    try {
      return (await call.advance(work, waiting, round)) ?? this.#park(call)
    } finally {
      waiting.signal?.removeEventListener('abort', cancel)
      call.waiting = undefined
    }
  }

  /** Cancels the calls that wait for an answer. */
  close(): void {
    for (const state of this.#parked.keys()) this.#take(state)?.controller.abort()
  }

  #park(call: ParkedCall): JsonObject {
    const requestState = STATE_PREFIX + randomUUID()
    const [oldest] = this.#parked.keys()
    if (oldest && this.#parked.size >= MAX_PARKED) this.#take(oldest)?.controller.abort()
    const expiry = setTimeout(() => this.#take(requestState)?.controller.abort(), EXPIRE_MS).unref()
    this.#parked.set(requestState, { call, expiry })
    const inputRequests = Object.fromEntries([...call.questions].map(([key, { request }]) => [key, request]))
    return { resultType: 'input_required', inputRequests, requestState }
  }

  #resume(state: string, responses: JsonObject = {}): ParkedCall {
    const call = this.#take(state)
    if (!call) throw new GatewayError('BAD_USAGE', 'This requestState has expired. The call may or may not have run.')
    for (const [key, response] of Object.entries(responses)) {
      call.questions.get(key)?.answer(response as JsonObject)
      call.questions.delete(key)
    }
    return call
  }

  #take(state: string): ParkedCall | undefined {
    const parked = this.#parked.get(state)
    this.#parked.delete(state)
    clearTimeout(parked?.expiry)
    return parked?.call
  }
}
