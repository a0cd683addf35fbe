import type { CallContext, Generation } from '@sluice-mcp/wire'
import { EarlierClients } from './earlier-clients.js'

/**
 * Keeps what a background job logs or asks from the client that happens to have a call under way. It lasts for one run
 * of a shared server.
 */
export class JobPrivacy {
  readonly clients = new EarlierClients()
  /** What the server has sent while no call was under way, which shows that it runs such jobs. */
  readonly #sentBetweenCalls = new Set<'log' | 'question'>()

  heardBetweenCalls(kind: 'log' | 'question'): void {
    if (!this.clients.isEmpty) this.#sentBetweenCalls.add(kind)
  }

  /** A 2026-07-28 server logs only for a call. */
  mayReadLog(caller: CallContext, generation: Generation | undefined): boolean {
    if (this.#sentBetweenCalls.has('log')) return this.clients.isOnly(caller)
    return generation === '2026' || this.clients.isLast(caller)
  }

  /** A call fails without its question, so a server is doubted only once it has asked between calls. */
  mayBeAsked(caller: CallContext): boolean {
    return !this.#sentBetweenCalls.has('question') || this.clients.isOnly(caller)
  }
}
