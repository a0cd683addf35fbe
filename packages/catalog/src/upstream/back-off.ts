import { setTimeout as sleep } from 'node:timers/promises'
import { CatalogError } from '../error.js'
import { backOffDelay } from '../waiting.js'

const WORTH_WAITING_MS = 1000

/** A server restarts at once after one failure, and ever later while it keeps failing. */
export class BackOff {
  #failures = 0
  #retryAt = 0
  lastError: CatalogError | undefined

  failed(error: CatalogError): void {
    const delay = ++this.#failures < 2 ? 0 : backOffDelay(this.#failures - 2)
    this.#retryAt = Date.now() + delay
    this.lastError = error
  }

  succeeded(): void {
    this.#failures = 0
    this.#retryAt = 0
  }

  /** Sits out a short delay, and refuses during a long one. */
  async pass(): Promise<void> {
    const left = this.#retryAt - Date.now()
    if (left > WORTH_WAITING_MS) {
      throw new CatalogError(
        'UNREACHABLE',
        `${this.lastError?.summary} It keeps failing. Try again in ${Math.ceil(left / 1000)} s.`,
        { stderr: this.lastError?.stderr },
      )
    }
    if (left > 0) await sleep(left)
  }
}
