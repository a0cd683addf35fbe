import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import QuickLRU from 'quick-lru'

type Id = string | number

/** An answer that came without a usable id, and the requests that it can be for. */
interface Orphan {
  answer: WireMessage
  candidates: Set<string>
}

export interface AnswerHandlers {
  deliver(message: WireMessage): void
  /** Says, for people, which answer was set aside while a request waited. */
  warn(problem: string): void
}

const MAX_REMEMBERED = 1000
/** How long the right answer may still take after one under a wrong id. */
const RIGHT_ANSWER_WAIT_MS = 3000
const UNATTRIBUTED = {
  code: RPC_CODES.internalError,
  message: 'The answer came without an id, and cannot be told from that of another call.',
}

/**
 * Finds the request that an answer without a usable id belongs to, where all answers share one stream. It belongs to
 * the request that is left once the others that were under way have had their own.
 */
export class AnswerMatcher {
  /** The requests under way, each with the number of notifications that were sent before it. */
  readonly #open = new Map<string, { id: Id; notified: number }>()
  /** Cancelled requests, whose answers may still come. */
  readonly #cancelled = new QuickLRU<string, true>({ maxSize: MAX_REMEMBERED })
  /** The latest requests that have had their answer. A second one is no other request's. */
  readonly #answered = new QuickLRU<string, true>({ maxSize: MAX_REMEMBERED })
  /** A subscription is answered only when it ends, so no orphan is taken for its answer. */
  readonly #subscriptions = new QuickLRU<string, true>({ maxSize: MAX_REMEMBERED })
  #orphans: Orphan[] = []
  #notified = 0
  /** How many of those notifications the server is known to be done with. */
  #handled = 0

  constructor(private readonly handlers: AnswerHandlers) {}

  sent({ id, method, params }: WireMessage): void {
    if (method === 'notifications/cancelled') this.#cancel(String(params?.requestId))
    if (method === undefined || id === undefined || id === null) this.#notified++
    else if (method === 'subscriptions/listen') this.#subscriptions.set(String(id), true)
    else this.#open.set(String(id), { id, notified: this.#notified })
  }

  /** For a request that the server did not take after all. */
  forget({ id, method }: WireMessage): void {
    if (method !== undefined) this.#open.delete(String(id))
    this.#matchOrphans()
  }

  received(message: WireMessage): void {
    if (message.method !== undefined) this.handlers.deliver(message)
    else if (this.#mayAnswerNotification(message)) this.#skipAnswerToNotification(message)
    else this.answered(message)
  }

  /** Takes what is known to be the answer to a request. */
  answered(answer: WireMessage): void {
    const key = String(answer.id)
    if (this.#isAwaited(answer)) {
      this.#settle(key, answer)
    } else if (answer.id !== null && this.#answered.has(key)) {
      this.#warnIfWaiting('answered a request twice. The second answer was ignored')
    } else {
      if (answer.id !== null) this.handlers.warn('answered under an id that no request has')
      this.#orphans.push({ answer, candidates: new Set(this.#open.keys()) })
    }
    this.#matchOrphans()
  }

  #isAwaited({ id }: WireMessage): boolean {
    return id !== null && [this.#open, this.#cancelled, this.#subscriptions].some((ids) => ids.has(String(id)))
  }

  /**
   * Many servers answer notifications too, under a null id or a made-up one, and no request must fail for that. They
   * say that all is well or that they cannot handle it, so a result with something in it is a request's.
   */
  #mayAnswerNotification(answer: WireMessage): boolean {
    const hasContent = Object.keys(answer.result ?? {}).length > 0
    return this.#handled < this.#notified && !hasContent && !this.#isAwaited(answer)
  }

  #skipAnswerToNotification({ error }: WireMessage): void {
    this.#handled++
    const what = error ? `error ${error.code}` : 'an empty result'
    this.#warnIfWaiting(`sent ${what} without a request's id. It was taken for the answer to a notification`)
  }

  #warnIfWaiting(problem: string): void {
    if (this.#open.size > 0) this.handlers.warn(problem)
  }

  #settle(key: string, answer: WireMessage): void {
    const request = this.#open.get(key)
    this.#handled = Math.max(this.#handled, request?.notified ?? 0)
    this.#open.delete(key)
    this.#cancelled.delete(key)
    this.#answered.set(key, true)
    this.handlers.deliver({ ...answer, id: request?.id ?? answer.id })
  }

  #cancel(key: string): void {
    if (!this.#open.delete(key)) return
    this.#cancelled.set(key, true)
    this.#matchOrphans()
  }

  /** An older orphan's candidates are among a newer one's, so the oldest N account for N candidates or none. */
  #matchOrphans(): void {
    for (const [index, { answer, candidates }] of this.#orphans.entries()) {
      const left = [...candidates].filter((key) => this.#open.has(key))
      if (left.length > index + 1) continue
      const misaddressed = this.#orphans.splice(0, index + 1).find((orphan) => orphan.answer.id !== null)
      const isCertain = index === 0 && this.#cancelled.size === 0
      const error = answer.error ?? UNATTRIBUTED
      for (const key of left) {
        if (misaddressed) this.#failSoon(key, misaddressed.answer)
        else this.#settle(key, isCertain ? answer : { jsonrpc: '2.0', error })
      }
      this.#matchOrphans()
      return
    }
  }

  /** What came under a wrong id may be meant for someone else, so it is never given as the request's result. */
  #failSoon(key: string, { id, error }: WireMessage): void {
    const cause = error ? ` It was the error: ${error.message}` : ' The call has probably run.'
    const message = `The answer came under the id ${JSON.stringify(id)}, which no request has.${cause}`
    const fail = (): void => {
      if (this.#open.has(key))
        this.answered({ jsonrpc: '2.0', id: key, error: { code: RPC_CODES.internalError, message } })
    }
    setTimeout(fail, RIGHT_ANSWER_WAIT_MS).unref()
  }
}
