import { setTimeout as sleep } from 'node:timers/promises'
import type { CallContext } from '@sluice-mcp/wire'
import type { Connection } from '../connection/connection.js'
import { endsWithin } from '../waiting.js'

const LONGEST_WAIT_MS = 10_000
/** No message says that a server has applied its roots. The filesystem server first looks each one up on disk. */
const APPLY_MS = 100

/**
 * Holds a call back until a 2025 server has the client's roots. It asks for them after its start, and after each
 * change. A client that starts the server itself has answered long before its first call.
 */
export class RootsWait {
  /** The server may be about to ask. */
  #due = true
  /** Whether its latest request got the roots. Unset if it has made none. */
  #answered: Promise<boolean> | undefined
  #settling: Promise<unknown> | undefined

  /** The server has asked, and this will be the answer. */
  asked(answer: Promise<unknown>): void {
    if (!this.#due && !this.#settling) return // A request in the middle of a call is that call's own affair.
    this.#answered = answer.then(
      () => true,
      () => false,
    )
  }

  changed(): void {
    this.#due = true
  }

  /** What a call must wait for, if anything. */
  before(connection: Connection, { ask, shared }: CallContext): Promise<unknown> | undefined {
    if (this.#due && ask && !shared && connection.introduction.generation === '2025') {
      this.#due = false
      const settling = endsWithin(this.#settle(connection), LONGEST_WAIT_MS).then(() => {
        if (this.#settling === settling) this.#settling = undefined
      })
      this.#settling = settling
    }
    return this.#settling
  }

  async #settle(connection: Connection): Promise<void> {
    // By the time a server answers a ping, it has acted on what was sent before.
    const ping = (): Promise<unknown> => connection.request('ping', {}, {}, LONGEST_WAIT_MS).catch(() => {})
    await ping()
    if (!this.#answered) return
    if (!(await this.#answered)) {
      // It asked while no client was there to answer, as during a discovery.
      connection.rootsChanged()
      await ping()
      await this.#answered
    }
    await ping()
    await sleep(APPLY_MS)
    await ping()
  }
}
