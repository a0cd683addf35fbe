const RENEW_AFTER = 256

/**
 * A map for what comes and goes with each call. A long-lived `Map` lies in the old generation, and so does each table
 * that it outgrows, which then keeps the calls that it held alive until a full collection. This one stays young.
 */
export class InFlight<Key, Value extends NonNullable<unknown>> {
  #entries = new Map<Key, Value>()
  #taken = 0

  get entries(): ReadonlyMap<Key, Value> {
    return this.#entries
  }

  set(key: Key, value: Value): void {
    this.#entries.set(key, value)
  }

  take(key: Key): Value | undefined {
    const entries = this.#entries
    const value = entries.get(key)
    if (value === undefined) return undefined
    if (entries.size === 1) {
      this.#entries = new Map()
    } else if (entries.delete(key) && ++this.#taken > RENEW_AFTER + entries.size) {
      this.#entries = new Map(entries)
      this.#taken = 0
    }
    return value
  }
}
