import { LIST_NAMES, type ListName } from '@sluice-mcp/wire'
import type { Connection } from '../connection/connection.js'
import { CatalogError } from '../error.js'
import type { KnownListing } from './known-listing.js'
import { Throttle } from './throttle.js'

/** Keeps a listing up with one run of its server. Only the tools must succeed. */
export class ListReader {
  readonly #reads: Record<ListName, Throttle>
  readonly #asked = new Map<ListName, Promise<void>>()
  #rest: Promise<void> | undefined

  constructor(
    private readonly connection: Connection,
    private readonly known: KnownListing,
  ) {
    const reader = (list: ListName): Throttle => new Throttle(() => this.#read(list))
    this.#reads = Object.fromEntries(LIST_NAMES.map((list) => [list, reader(list)])) as Record<ListName, Throttle>
  }

  /** Resolves when the changes to the tools that were announced so far are known. */
  get caughtUp(): Promise<void> {
    return this.#reads.tools.done.catch(() => {})
  }

  /** The other lists are then due again. */
  readTools(): Promise<void> {
    this.#rest = undefined
    return this.#reads.tools.run()
  }

  /** Reads the other lists, once. */
  readRest(): Promise<void> {
    this.#rest ??= Promise.allSettled(LIST_NAMES.slice(1).map((list) => this.#reads[list].run())).then((outcomes) => {
      // A live server that fails a list has none to give now. A dead one may have, so the listing is not stored as whole.
      const cutShort = this.connection.isClosed && outcomes.some(({ status }) => status === 'rejected')
      return cutShort ? undefined : this.known.complete()
    })
    return this.#rest
  }

  /** For a client that waits, so it is not slowed as announcements are. After a failure the known list stays. */
  ask(list: ListName): Promise<void> {
    const asked =
      this.#asked.get(list) ??
      this.#read(list)
        .catch(() => {})
        .finally(() => this.#asked.delete(list))
    this.#asked.set(list, asked)
    return asked
  }

  changed(list: ListName): void {
    this.known.noteAnnounced(list)
    // A listing begins with the tools, or a server that then fails to list them would seem to have none.
    if (list === 'tools' || this.known.current) this.#reads[list].run().catch(() => {})
  }

  async #read(list: ListName): Promise<void> {
    const read = await this.connection.list(list).catch((error: unknown) => {
      if (error instanceof CatalogError && error.rpc) this.known.setFailed(list, true)
      throw error
    })
    this.known.setFailed(list, false)
    this.known.take(list, read, this.connection.introduction)
  }
}
