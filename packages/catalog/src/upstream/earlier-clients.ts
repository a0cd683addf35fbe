import type { CallContext } from '@sluice-mcp/wire'

const MAX_REMEMBERED = 1000

/**
 * The clients that have called a shared server since it started. Any of them may have left a job running there, and
 * what such a job logs or asks does not say whose it is.
 */
export class EarlierClients {
  readonly #hasLeft = new Map<unknown, CallContext['hasLeft']>()
  #hasForgotten = false
  #isOverfull = false

  add({ client, shared, hasLeft }: CallContext): void {
    if (!shared || this.#isOverfull) return
    this.#hasLeft.set(client, hasLeft)
    if (this.#hasLeft.size <= MAX_REMEMBERED) return
    for (const [earlier, left] of this.#hasLeft) if (left?.()) this.#hasLeft.delete(earlier)
    this.#isOverfull = this.#hasLeft.size > MAX_REMEMBERED
    this.#hasForgotten = true
  }

  get isEmpty(): boolean {
    return this.#hasLeft.size === 0 && !this.#hasForgotten
  }

  /** Whether no other client has ever called. */
  isOnly({ client }: CallContext): boolean {
    return !this.#hasForgotten && [...this.#hasLeft.keys()].every((earlier) => earlier === client)
  }

  /** Whether all the others have left. One without a session cannot be seen to leave. */
  isLast({ client }: CallContext): boolean {
    return !this.#isOverfull && [...this.#hasLeft].every(([earlier, left]) => earlier === client || left?.())
  }
}
