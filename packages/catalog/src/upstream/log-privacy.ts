import type { CallContext, Generation } from '@sluice-mcp/wire'

const MAX_REMEMBERED = 100
/** How long after its call a client without a session counts as connected. */
const CONNECTED_FOR_MS = 30_000

type EarlierCaller = Pick<CallContext, 'client' | 'hasLeft'> & { calledAt: number }

/**
 * A log line does not say whose it is, and may come from a job that another client's call left running. This keeps
 * such a line from the client that happens to have a call under way. It lasts for one run of a shared server.
 */
export class LogPrivacy {
  readonly #earlier = new Map<unknown, EarlierCaller>()
  #anyForgotten = false
  #logsBetweenCalls = false

  called({ client, clientName, shared, hasLeft }: CallContext): void {
    if (!shared) return
    // Each request without a session is another client. The last of each name stands for them all.
    const key = clientName === undefined ? client : `named ${clientName}`
    const last = this.#earlier.get(key)
    this.#anyForgotten ||= last !== undefined && last.client !== client
    this.#earlier.set(key, { client, hasLeft, calledAt: Date.now() })
    if (this.#earlier.size <= MAX_REMEMBERED) return
    for (const [other, caller] of this.#earlier) if (!isConnected(caller)) this.#earlier.delete(other)
    this.#anyForgotten = true
  }

  heardBetweenCalls(): void {
    this.#logsBetweenCalls ||= this.#earlier.size > 0
  }

  /** Whether the only client with a call under way may have a line. A 2026-07-28 server logs only for such a call. */
  mayRead(reader: CallContext, generation: Generation | undefined): boolean {
    const others = [...this.#earlier.values()].filter(({ client }) => client !== reader.client)
    if (this.#logsBetweenCalls) return others.length === 0 && !this.#anyForgotten
    return generation === '2026' || !others.some(isConnected)
  }
}

const isConnected = ({ hasLeft, calledAt }: EarlierCaller): boolean =>
  hasLeft ? !hasLeft() : Date.now() - calledAt < CONNECTED_FOR_MS
