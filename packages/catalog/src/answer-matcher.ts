import type { WireMessage } from '@sluice-mcp/wire'

type Id = string | number

/** An answer that came without an id, and the requests that it can be for. */
interface Orphan {
  answer: WireMessage
  candidates: Set<string>
}

const MAX_CANCELLED = 1000
const UNATTRIBUTED = {
  code: -32603,
  message: 'The answer came without an id, and cannot be told from that of another call.',
}

/**
 * Finds the request that an answer without an id belongs to, where all answers share one stream. It belongs to the
 * request that is left once the others that were under way have had their own.
 */
export class AnswerMatcher {
  /** The requests under way, each with the number of notifications that were sent before it. */
  readonly #open = new Map<string, { id: Id; notified: number }>()
  /** Cancelled requests, whose answers may still come. */
  readonly #cancelled = new Set<string>()
  #orphans: Orphan[] = []
  #notified = 0
  /** How many of those notifications the server is known to be done with. */
  #handled = 0

  constructor(private readonly deliver: (message: WireMessage) => void) {}

  sent({ id, method, params }: WireMessage): void {
    if (method === 'notifications/cancelled') this.#cancel(String(params?.requestId))
    if (method === undefined || id === undefined || id === null) this.#notified++
    // A subscription is answered only when it ends.
    else if (method !== 'subscriptions/listen') this.#open.set(String(id), { id, notified: this.#notified })
  }

  /** For a request that the server did not take after all. */
  forget({ id, method }: WireMessage): void {
    if (method !== undefined) this.#open.delete(String(id))
    this.#matchOrphans()
  }

  received(message: WireMessage): void {
    if (message.method !== undefined) this.deliver(message)
    // Many servers answer notifications too, under a null id. No request must fail for that.
    else if (message.id === null && this.#handled < this.#notified) this.#handled++
    else this.answered(message)
  }

  /** Takes what is known to be the answer to a request. */
  answered(answer: WireMessage): void {
    if (answer.id === null) this.#orphans.push({ answer, candidates: new Set(this.#open.keys()) })
    else this.#settle(String(answer.id), answer)
    this.#matchOrphans()
  }

  #settle(key: string, answer: WireMessage): void {
    const request = this.#open.get(key)
    this.#handled = Math.max(this.#handled, request?.notified ?? 0)
    this.#open.delete(key)
    this.#cancelled.delete(key)
    this.deliver({ ...answer, id: request?.id ?? answer.id })
  }

  #cancel(key: string): void {
    if (!this.#open.delete(key)) return
    if (this.#cancelled.size < MAX_CANCELLED) this.#cancelled.add(key)
    this.#matchOrphans()
  }

  /** An older orphan's candidates are among a newer one's, so the oldest N account for N candidates or none. */
  #matchOrphans(): void {
    for (const [index, { answer, candidates }] of this.#orphans.entries()) {
      const left = [...candidates].filter((key) => this.#open.has(key))
      if (left.length > index + 1) continue
      this.#orphans = this.#orphans.slice(index + 1)
      const isCertain = index === 0 && this.#cancelled.size === 0
      const error = answer.error ?? UNATTRIBUTED
      for (const key of left) this.#settle(key, isCertain ? answer : { jsonrpc: '2.0', error })
      this.#matchOrphans()
      return
    }
  }
}
