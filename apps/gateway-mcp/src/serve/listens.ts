import type { WireMessage } from '@sluice-mcp/catalog'
import type { ClientEvents } from './client-events.js'
import { listenedResources } from './opening.js'

/** The open `subscriptions/listen` requests of one stdio client, and the subscriptions that they stand for. */
export class Listens {
  readonly #uris = new Map<unknown, string[]>()

  /** Subscribes before the SDK acknowledges, so that no later update is missed. Returns whether it is still wanted. */
  async open(request: WireMessage, events: ClientEvents): Promise<boolean> {
    const uris = listenedResources(request)
    this.#uris.set(request.id, uris)
    await Promise.allSettled(uris.map((uri) => events.subscribe(uri)))
    return this.#uris.has(request.id)
  }

  cancel(id: unknown, events: ClientEvents): void {
    const uris = this.#uris.get(id) ?? []
    this.#uris.delete(id)
    const wanted = new Set([...this.#uris.values()].flat())
    for (const uri of uris) if (!wanted.has(uri)) events.unsubscribe(uri)
  }
}
