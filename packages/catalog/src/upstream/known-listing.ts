import type { Introduction, Listing, ListName } from '@sluice-mcp/wire'
import type { ReadList } from '../connection/read-list.js'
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

  /** Every list has been read. */
  complete(): Promise<void> {
    if (Math.abs(Date.now() - this.#savedAt) > SAVE_AGAIN_AFTER_MS) {
      this.#savedAt = Date.now()
      this.#save()
    }
    return this.saved
  }

  take(list: ListName, { items, skipped }: ReadList<ListName>, introduction: Introduction): void {
    const known = this.current
    const before = known ?? { tools: [], prompts: [], resources: [], resourceTemplates: [], skipped: [] }
    const same = JSON.stringify(items) === JSON.stringify(before[list])
    const { generation, info, instructions } = introduction
    const reintroduced =
      JSON.stringify([generation, info, instructions]) !==
      JSON.stringify([known?.generation, known?.info, known?.instructions])
    this.current = {
      ...before,
      ...introduction,
      ...(!same && { [list]: items }),
      ...(list === 'tools' && { skipped }),
    }
    if (this.whole && (!same || reintroduced)) this.#save()
    if (!same || !known) this.onChange(list)
  }

  /** Changes that come during a write share the next one. */
  #save(): void {
    if (this.#unsaved) return
    this.#unsaved = true
    this.saved = this.saved.then(() => {
      this.#unsaved = false
      return this.file.write({ listing: this.current as Listing, savedAt: this.#savedAt })
    })
  }
}
