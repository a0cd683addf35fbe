import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { CallContext, JsonObject, Message } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'

const STATE_PREFIX = 'sluice-parked-'
/** A server that others share must not wait long. A client's own can wait for a user who has stepped out. */
const EXPIRE_MS = { shared: 10 * 60_000, alone: 60 * 60_000 }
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

  /** `subject` is who asks for what. It is the same in each of its requests. */
  constructor(readonly subject: unknown) {}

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
 * A 2025 server asks its question in the middle of a call. A 2026-07-28 client can only be asked by an
 * `input_required` result, and then sends its request again. In between, the server's call waits here: it is sent once.
 */
export class ParkedCalls {
  readonly #parked = new Map<string, { call: ParkedCall; expiry: NodeJS.Timeout }>()

  async run(work: Work, waiting: CallContext, round: Round, subject: unknown): Promise<JsonObject> {
    const { requestState: state, inputResponses } = round
    const call = state?.startsWith(STATE_PREFIX)
      ? this.#resume(state, subject, inputResponses)
      : new ParkedCall(subject)
    const cancel = (): void => call.controller.abort()
    if (waiting.signal?.aborted) cancel()
    waiting.signal?.addEventListener('abort', cancel)
    try {
      return (
        (await call.advance(work, waiting, round)) ??
        this.#park(call, waiting.shared ? EXPIRE_MS.shared : EXPIRE_MS.alone)
      )
    } finally {
      waiting.signal?.removeEventListener('abort', cancel)
      call.waiting = undefined
    }
  }

  /** Cancels the calls that wait for an answer. */
  close(): void {
    for (const state of this.#parked.keys()) this.#take(state)?.controller.abort()
  }

  #park(call: ParkedCall, expireMs: number): JsonObject {
    const requestState = STATE_PREFIX + randomUUID()
    const [oldest] = this.#parked.keys()
    if (oldest && this.#parked.size >= MAX_PARKED) this.#take(oldest)?.controller.abort()
    const expiry = setTimeout(() => this.#take(requestState)?.controller.abort(), expireMs).unref()
    this.#parked.set(requestState, { call, expiry })
    const inputRequests = Object.fromEntries([...call.questions].map(([key, { request }]) => [key, request]))
    return { resultType: 'input_required', inputRequests, requestState }
  }

  #resume(state: string, subject: unknown, responses: JsonObject = {}): ParkedCall {
    const call = this.#parked.get(state)?.call
    if (!call) {
      const causes = "This requestState has expired, was used, or is another replica's."
      throw new GatewayError('BAD_USAGE', `${causes} The call may or may not have run.`)
    }
    if (!isDeepStrictEqual(call.subject, subject)) {
      throw new GatewayError('BAD_USAGE', 'Not run: this requestState belongs to another request.')
    }
    this.#take(state)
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
