import type { JsonObject } from '@sluice-mcp/wire'
import type { Connection } from '../connection/connection.js'
import type { Supervisor } from './supervisor.js'

type UpdateListener = (params: JsonObject) => void

interface Subscription {
  listeners: Set<UpdateListener>
  /** Resolves with the way to unsubscribe. */
  active: Promise<() => Promise<unknown>>
  release(): void
}

/** One subscription per resource, however many clients share the server. It keeps the server up. */
export class Subscriptions {
  readonly #byUri = new Map<string, Subscription>()

  constructor(private readonly supervisor: Supervisor) {}

  async add(uri: string, listener: UpdateListener): Promise<() => void> {
    const subscription = this.#byUri.get(uri) ?? {
      listeners: new Set(),
      release: this.supervisor.lease(),
      active: this.supervisor.use(undefined, (connection) => connection.subscribe(uri)),
    }
    this.#byUri.set(uri, subscription)
    subscription.listeners.add(listener)
    const remove = (): void => {
      if (!subscription.listeners.delete(listener) || subscription.listeners.size > 0) return
      this.#byUri.delete(uri)
      subscription.active
        .then((unsubscribe) => unsubscribe())
        .catch(() => {})
        .finally(subscription.release)
    }
    await subscription.active.catch((error: unknown) => {
      remove()
      throw error
    })
    return remove
  }

  /** A restarted server has forgotten them. */
  renew(connection: Connection): void {
    for (const [uri, subscription] of this.#byUri) {
      subscription.active = connection.subscribe(uri).catch(() => async () => {})
    }
  }

  /** An update may name a part of the resource that was subscribed to. */
  updated(params: JsonObject): void {
    const updated = String(params.uri)
    for (const [uri, { listeners }] of this.#byUri) {
      const inside = updated.startsWith(uri) && /[/#?]/.test(updated.slice(uri.length - 1, uri.length + 1))
      if (updated === uri || inside) for (const listener of listeners) listener(params)
    }
  }
}
