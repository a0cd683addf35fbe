import { type Introduction, LIST_NAMES, type Listing, type ListName } from '@sluice-mcp/wire'
import type { ReadList } from '../connection/read-list.js'
import type { ListingStore } from './stored/listing-store.js'
import type { FileStamps } from './stored/named-files.js'

const RENEW_AFTER_MS = 3600_000
const LONGEST_TTL_MS = 24 * 3600_000

/**
 * - `missing`: no whole listing is known.
 * - `doubtful`: it is from another folder, empty, past its server's `ttlMs`, or over a day old.
 * - `stale`: it is over an hour old.
 */
export type Freshness = 'missing' | 'doubtful' | 'stale' | 'fresh'

/** The best that is known of what a server offers: the stored listing at first, then what the live server says. */
export class KnownListing {
  current: Listing | undefined
  /** Resolves when everything that was read is on disk. */
  saved: Promise<void> = Promise.resolve()
  /** When the server itself last gave its tools, by `performance.now`. */
  askedAt: number | undefined
  /** The same by the clock, also for a stored listing. 0 for a borrowed one. */
  toolsReadAt = 0
  /** When every list was last read. Unset while there is no whole listing, and 0 for a borrowed one. */
  #readAt: number | undefined
  #ttlMs = LONGEST_TTL_MS
  #files: FileStamps = {}
  #writes = 0
  #hasRunCall = false
  /** The lists that this run has given or announced. Any other differs only from what an earlier run gave. */
  readonly #ofThisRun = new Set<ListName>()
  /** Set once a list has changed after a call: what was known until then. */
  #beforeCalls: Listing | undefined

  constructor(
    public store: ListingStore,
    private readonly onChange: (list: ListName) => void,
  ) {
    this.current = this.#load()
    if (this.current) return
    this.current = store.borrow()
    if (this.current) this.#readAt = 0
  }

  get freshness(): Freshness {
    if (this.#readAt === undefined) return 'missing'
    const age = Math.abs(Date.now() - this.#readAt)
    if (age >= this.#ttlMs || isEmpty(this.current)) return 'doubtful'
    return age < RENEW_AFTER_MS ? 'fresh' : 'stale'
  }

  /** Takes over what another process has stored or dropped meanwhile. Returns whether there was such a change. */
  followStore(): boolean {
    if (this.#writes > 0 || !this.store.changed) return false
    const before = this.current
    this.current = this.#load() ?? before
    const changed = LIST_NAMES.filter((list) => !sameJson(before?.[list], this.current?.[list]))
    for (const list of changed) this.onChange(list)
    return true
  }

  /** A new run has begun, from these files. */
  begin(files: FileStamps): void {
    this.#files = files
    this.#ttlMs = LONGEST_TTL_MS
    this.#hasRunCall = false
    this.#ofThisRun.clear()
    this.#beforeCalls = undefined
  }

  /** What changes from now on may be this run's own state, such as a file that it holds in memory. */
  noteCall(): void {
    this.#hasRunCall = true
  }

  noteAnnounced(list: ListName): void {
    this.#ofThisRun.add(list)
  }

  /** Every list has been read. */
  complete(): Promise<void> {
    this.#readAt = Date.now()
    this.#save()
    return this.saved
  }

  /** The server did not start. The next process must find that out for itself, and not show it as healthy. */
  failed(): void {
    this.#write(() => this.store.write())
  }

  take(list: ListName, { items, skipped, ttlMs }: ReadList<ListName>, introduction: Introduction): void {
    const known = this.current
    const before = known ?? { tools: [], prompts: [], resources: [], resourceTemplates: [], skipped: [] }
    const same = sameJson(items, before[list])
    if (!same && this.#hasRunCall && this.#ofThisRun.has(list)) this.#beforeCalls ??= known
    this.#ofThisRun.add(list)
    this.current = {
      ...before,
      ...introduction,
      ...(!same && { [list]: items }),
      ...(list === 'tools' && { skipped }),
    }
    this.#ttlMs = Math.min(this.#ttlMs, ttlMs ?? LONGEST_TTL_MS)
    if (list === 'tools') {
      this.askedAt = performance.now()
      this.toolsReadAt = Date.now()
    }
    if (this.#readAt && !same) this.#save()
    if (!same || !known) this.onChange(list)
  }

  /** Notes whether the server answered the last request for this list with an error. */
  setFailed(list: ListName, hasFailed: boolean): void {
    const before = this.current?.failedLists ?? []
    if (!this.current || before.includes(list) === hasFailed) return
    const failedLists = hasFailed ? [...before, list] : before.filter((other) => other !== list)
    this.current = { ...this.current, failedLists }
    if (this.#readAt) this.#save()
  }

  #load(): Listing | undefined {
    const stored = this.store.read()
    this.#readAt = stored?.savedAt
    this.toolsReadAt = stored?.savedAt ?? this.toolsReadAt
    this.#ttlMs = stored?.ttlMs ?? LONGEST_TTL_MS
    return stored?.listing
  }

  #save(): void {
    this.#write(() => {
      // Only a new run can tell whether such a change lasts, so the next process is made to ask.
      const listing = this.#beforeCalls ?? this.current
      const ttlMs = this.#beforeCalls ? 0 : this.#ttlMs
      if (!listing || isEmpty(listing)) return this.store.write()
      return this.store.write({ listing, savedAt: this.#readAt ?? 0, ttlMs, files: this.#files })
    })
  }

  /** Of the writes that wait for their turn, only the last is made. */
  #write(write: () => Promise<void>): void {
    this.#writes++
    const written = this.saved.then(async () => {
      if (this.saved === written) await write()
      this.#writes--
    })
    this.saved = written
  }
}

const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

/** A server often lists no tools while its own backend is down, or before a login. */
function isEmpty(listing: Listing | undefined): boolean {
  if (listing?.capabilities.tools) return listing.tools.length === 0
  return LIST_NAMES.every((list) => !listing?.[list].length)
}
