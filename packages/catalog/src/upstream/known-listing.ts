import type { Connection } from '../connection/connection.js'
import { LIST_NAMES, type Listing, type ListName } from '../listing.js'
import type { ListingFile } from './listing-file.js'

const STALE_AFTER_MS = 24 * 3600_000
const SAVE_AGAIN_AFTER_MS = 3600_000

/** The best that is known of what a server offers: the stored listing at first, then what the live server says. */
export class KnownListing {
  current: Listing | undefined
  /** Resolves when everything that was read is on disk. */
  saved: Promise<void> = Promise.resolve()
  #savedAt = 0
  #unsaved = false
  /** Reads of one list run one after another, and at most one waits: a burst of `list_changed` costs two. */
  readonly #reads = new Map<ListName, { done: Promise<void>; waitingOn: Connection | undefined }>()

  constructor(
    private readonly file: ListingFile,
    private readonly onChange: (list: ListName) => void,
  ) {
    const stored = file.read()
    this.current = stored?.listing
    this.#savedAt = stored?.savedAt ?? 0
  }

  get whole(): boolean {
    return this.#savedAt !== 0
  }

  get stale(): boolean {
    return !(Math.abs(Date.now() - this.#savedAt) < STALE_AFTER_MS)
  }

  /** `tools` settles as soon as a call can be checked, `all` when every list is read. Only the tools must succeed. */
  readAll(connection: Connection): { tools: Promise<void>; all: Promise<void> } {
    const tools = this.#read(connection, 'tools')
    const all = tools.then(() => this.read(connection, LIST_NAMES.slice(1)))
    all.catch(() => {})
    return { tools, all }
  }

  async read(connection: Connection, lists: ListName[]): Promise<void> {
    const outcomes = await Promise.allSettled(lists.map((list) => this.#read(connection, list)))
    // A live server that fails a list has none to give. A dead one may have, so the listing is not stored as whole.
    const cutShort = connection.isClosed && outcomes.some(({ status }) => status === 'rejected')
    const due = this.#unsaved || Math.abs(Date.now() - this.#savedAt) > SAVE_AGAIN_AFTER_MS
    const listing = this.current
    if (!listing || cutShort || !due) return
    this.#unsaved = false
    this.#savedAt = Date.now()
    this.saved = this.saved.then(() => this.file.write({ listing, savedAt: this.#savedAt }))
    await this.saved
  }

  #read(connection: Connection, list: ListName): Promise<void> {
    const last = this.#reads.get(list)
    if (last?.waitingOn === connection) return last.done
    const run = (): Promise<void> => {
      read.waitingOn = undefined
      return this.#take(connection, list)
    }
    const read = { waitingOn: connection as Connection | undefined, done: Promise.resolve(last?.done).then(run, run) }
    this.#reads.set(list, read)
    return read.done
  }

  async #take(connection: Connection, list: ListName): Promise<void> {
    const { items, skipped } = await connection.list(list)
    const known = this.current
    const before = known ?? { tools: [], prompts: [], resources: [], resourceTemplates: [], skipped: [] }
    const same = JSON.stringify(items) === JSON.stringify(before[list])
    const { generation, info, instructions } = connection.introduction
    const reintroduced =
      JSON.stringify([generation, info, instructions]) !==
      JSON.stringify([known?.generation, known?.info, known?.instructions])
    this.current = {
      ...before,
      ...connection.introduction,
      ...(!same && { [list]: items }),
      ...(list === 'tools' && { skipped }),
    }
    this.#unsaved ||= !same || reintroduced
    if (!same || !known) this.onChange(list)
  }
}
