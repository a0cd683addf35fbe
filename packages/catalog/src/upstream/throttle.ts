import { setTimeout as sleep } from 'node:timers/promises'
import { backOffDelay } from '../waiting.js'

const QUIET_MS = 1000
const FREE_RUNS = 4
const PAUSES = { firstMs: 50, longestMs: 3000 }

/** Runs its work one at a time, and at most one run waits: a burst of requests costs two. An endless one is slowed. */
export class Throttle {
  /** The newest run. */
  done: Promise<void> = Promise.resolve()
  #waiting = false
  #endedAt = 0
  #inARow = 0

  constructor(private readonly work: () => Promise<void>) {}

  run(): Promise<void> {
    const next = (): Promise<void> => this.#next()
    if (!this.#waiting) this.done = this.done.then(next, next)
    this.#waiting = true
    return this.done
  }

  async #next(): Promise<void> {
    this.#inARow = Date.now() - this.#endedAt < QUIET_MS ? this.#inARow + 1 : 0
    const pause = backOffDelay(this.#inARow - FREE_RUNS, PAUSES)
    if (this.#inARow >= FREE_RUNS) await sleep(pause, undefined, { ref: false })
    this.#waiting = false
    await this.work().finally(() => {
      this.#endedAt = Date.now()
    })
  }
}
