import { existsSync, readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { modifiedAt } from '@sluice-mcp/user-files'
import type { Listing } from '@sluice-mcp/wire'
import type { ResolvedServer } from '../../resolved-server.js'
import { readListingFile, type StoredListing, writeListingFile } from './listing-file.js'
import { type ListingKey, listingKey } from './listing-key.js'
import { anyFileChanged, type FileStamps, sameFiles, stampNamedFiles } from './named-files.js'

const KEPT_MS = 30 * 24 * 3600_000
const PLACES_COMPARED = 3

type Release = () => Promise<void>

/** What is stored about one server, shared by every process that starts it in the same way. */
export class ListingStore {
  readonly #key: ListingKey
  readonly #path: string
  #seenVersion: number | undefined
  #seenFiles: FileStamps = {}

  constructor(
    private readonly folder: string,
    private readonly server: ResolvedServer,
  ) {
    this.#key = listingKey(server)
    const { program, settings, place } = this.#key
    this.#path = join(folder, `${program}-${settings}-${place}.json`)
  }

  /** Whether the listing, or a file that it belongs to, has changed since this process read or wrote it. */
  get changed(): boolean {
    return modifiedAt(this.#path) !== this.#seenVersion || anyFileChanged(this.#seenFiles)
  }

  read(): StoredListing | undefined {
    this.#seenVersion = modifiedAt(this.#path)
    const stored = this.#readIfCurrent(this.#path)
    this.#seenFiles = stored?.files ?? {}
    return stored
  }

  /** For a place where the server has never been started: what it listed in the last few, if that was the same. */
  borrow(): Listing | undefined {
    if (existsSync(this.#path)) return undefined
    const paths = this.#pathsStartingWith(`${this.#key.program}-${this.#key.settings}-`)
    const newestFirst = paths.filter(isListing).sort((a, b) => (modifiedAt(b) ?? 0) - (modifiedAt(a) ?? 0))
    const [listing, ...others] = newestFirst.slice(0, PLACES_COMPARED).map((path) => this.#readIfCurrent(path)?.listing)
    return others.every((other) => isDeepStrictEqual(other, listing)) ? listing : undefined
  }

  /** Without a listing, later processes find none, borrow none, and so ask the server. */
  async write(stored?: StoredListing): Promise<void> {
    await writeListingFile(this.#path, stored)
    this.#seenVersion = modifiedAt(this.#path)
    this.#seenFiles = stored?.files ?? {}
    const unused = this.#pathsStartingWith('').filter((path) => Date.now() - (modifiedAt(path) ?? 0) > KEPT_MS)
    await remove(stored ? [...unused, `${this.#path}.slow`] : unused)
  }

  /** Drops what other clients, shells and folders have stored about this program, where it differs from this. */
  async dropOthersUnlike(listing: Listing | undefined): Promise<void> {
    const others = this.#pathsStartingWith(`${this.#key.program}-`).filter((path) => path !== this.#path)
    const differs = (path: string): boolean =>
      JSON.stringify(readListingFile(path)?.listing) !== JSON.stringify(listing)
    await remove(others.filter(isListing).filter(differs))
  }

  /** The turn to renew the listing, or nothing while another process has it. */
  async lock(): Promise<Release | undefined> {
    const { lock } = (await import('proper-lockfile')).default
    try {
      const release = await lock(this.#path, { realpath: false, onCompromised: () => {} })
      return () => release().catch(() => {})
    } catch (error) {
      // Where nothing can be written, each process renews for itself.
      return (error as NodeJS.ErrnoException).code === 'ELOCKED' ? undefined : async () => {}
    }
  }

  /** Leaves a mark, by which later runs know not to wait long for this server. */
  noteSlow(): Promise<void> {
    return writeListingFile(`${this.#path}.slow`)
  }

  wasSlow(): boolean {
    return existsSync(`${this.#path}.slow`)
  }

  #readIfCurrent(path: string): StoredListing | undefined {
    const stored = readListingFile(path)
    return stored && sameFiles(stored.files, stampNamedFiles(this.server)) ? stored : undefined
  }

  #pathsStartingWith(prefix: string): string[] {
    try {
      const names = readdirSync(this.folder).filter((name) => name.startsWith(prefix))
      return names.map((name) => join(this.folder, name))
    } catch {
      return []
    }
  }
}

const isListing = (path: string): boolean => path.endsWith('.json')

const remove = (paths: string[]): Promise<unknown> => Promise.allSettled(paths.map((path) => rm(path, { force: true })))
