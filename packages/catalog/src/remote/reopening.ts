import { setTimeout as sleep } from 'node:timers/promises'
import { backOffDelay } from '../waiting.js'
import type { Position } from './bodies.js'

const LONGEST_RETRY_MS = 30_000
const LASTING_MS = 10_000

/** Paces the attempts to open a stream again: as the server asked, and ever slower while they bring nothing. */
export class Reopening {
  readonly position: Position = {}
  /** Attempts in a row that neither brought an event nor lasted. */
  #fruitless = 0
  #last = { openedAt: Date.now(), lastEventId: this.position.lastEventId }

  constructor(private readonly maxFruitless = Number.POSITIVE_INFINITY) {}

  /** The attempt opened nothing, however long that took. */
  failed(): void {
    this.#last.openedAt = Date.now()
  }

  /** Whether to try again. */
  async pause(...signals: AbortSignal[]): Promise<boolean> {
    const { lastEventId, retryMs = 0 } = this.position
    const fruitful = lastEventId !== this.#last.lastEventId || Date.now() - this.#last.openedAt > LASTING_MS
    this.#fruitless = fruitful ? 0 : this.#fruitless + 1
    if (this.#fruitless >= this.maxFruitless) return false
    const delay = Math.max(Math.min(retryMs, LONGEST_RETRY_MS), backOffDelay(this.#fruitless))
    const waited = await sleep(delay, true, { signal: AbortSignal.any(signals) }).catch(() => false)
    this.#last = { openedAt: Date.now(), lastEventId }
    return waited
  }
}
