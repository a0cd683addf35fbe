import { hash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writePrivateFile } from '@sluice-mcp/user-files'
import { LIST_NAMES, type Listing, parseJson, stringifyJson } from '@sluice-mcp/wire'
import type { ResolvedServer } from '../resolved-server.js'

const FORMAT = 1
const KEPT_MS = 30 * 24 * 3600_000

export interface StoredListing {
  listing: Listing
  savedAt: number
}

/** A hash, since what launches a server may hold secrets. */
export const launchKey = ({ launch, capabilities, generation, login }: ResolvedServer): string =>
  hash('sha256', JSON.stringify([launch, capabilities, generation, login?.id])).slice(0, 32)

/** One server's stored listing. It is only a cache: a file that cannot be read or written costs a discovery. */
export class ListingFile {
  readonly #path: string

  constructor(
    private readonly folder: string,
    key: string,
  ) {
    this.#path = join(folder, `${key}.json`)
  }

  read(): StoredListing | undefined {
    try {
      const text = readFileSync(this.#path, 'utf8')
      const { format, savedAt, exact, listing } = JSON.parse(text)
      if (format !== FORMAT || !LIST_NAMES.every((name) => Array.isArray(listing[name]))) return undefined
      return { savedAt, listing: exact ? (parseJson(text) as StoredListing).listing : listing }
    } catch {
      return undefined
    }
  }

  async write(stored: StoredListing): Promise<void> {
    // Keeping digits makes reading slower, and few listings need it.
    const exact = stringifyJson(stored) !== JSON.stringify(stored)
    await this.#write(this.#path, { exact, ...stored })
    await rm(`${this.#path}.slow`, { force: true }).catch(() => {})
  }

  /** Leaves a mark, by which later runs know not to wait long for this server. */
  async noteSlow(): Promise<void> {
    await this.#write(`${this.#path}.slow`, {})
  }

  wasSlow(): boolean {
    return existsSync(`${this.#path}.slow`)
  }

  async #write(path: string, content: object): Promise<void> {
    await writePrivateFile(path, stringifyJson({ format: FORMAT, ...content }))
      .then(() => this.#dropUnused())
      .catch(() => {})
  }

  #dropUnused(): void {
    for (const path of readdirSync(this.folder).map((name) => join(this.folder, name))) {
      if (Date.now() - statSync(path).mtimeMs > KEPT_MS) rmSync(path, { force: true })
    }
  }
}
