import { randomUUID } from 'node:crypto'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { defaultFolder, labelFile, labelText, sweepFolder } from './folder.js'
import { DEFAULT_LIMITS, hasExpired, type Limits, overLimits, type StoredFile } from './limits.js'
import type { FileStoreOptions, ResultStore, Slice } from './result-store.js'
import { keyOf, UNIT_BYTES } from './stored-text.js'

const WRITE_LENGTH = 2 ** 20
/** Node keeps a piece of this size at one byte a character where it can, and a larger one at two. */
const READ_OPTIONS = { encoding: 'utf16le', highWaterMark: 2 ** 20, autoClose: false } as const
const MAX_MEMORY_BYTES = 2 ** 29
/** Listing the folder is slow, so it waits until this share of a limit has been used since the last time. */
const SWEEP_SHARE = 0.02

export class FileStore implements ResultStore {
  readonly #folder: string
  readonly #limits: Limits
  readonly #diskOnly: boolean
  /** What the disk would not take. */
  readonly #inMemory = new Map<string, StoredFile & { text: string }>()
  #sinceSweep = { bytes: 0, texts: 0, time: 0 }

  constructor({ folder = defaultFolder(), diskOnly = false, ...limits }: FileStoreOptions) {
    this.#folder = folder
    this.#diskOnly = diskOnly
    this.#limits = { ...DEFAULT_LIMITS, ...limits }
  }

  async put(owner: string, id: string, text: string, source?: string): Promise<void> {
    const entry = { key: keyOf(owner, id), bytes: text.length * UNIT_BYTES, storedAt: Date.now() }
    await this.#write(entry.key, text).catch((error: unknown) => {
      if (this.#diskOnly) throw error
      this.#inMemory.set(entry.key, { ...entry, text })
    })
    // Without its label a text can still be read.
    if (source !== undefined) await this.#write(labelFile(entry.key), labelText(id, source)).catch(() => {})
    const memoryLimits = { ...this.#limits, maxBytes: Math.min(this.#limits.maxBytes, MAX_MEMORY_BYTES) }
    for (const { key } of overLimits([...this.#inMemory.values()], memoryLimits, entry.key)) this.#inMemory.delete(key)
    // An empty text is a mark, and takes no room.
    if (text) await this.#sweep(entry)
  }

  async slice(owner: string, id: string, start: number, end: number): Promise<Slice | undefined> {
    const key = keyOf(owner, id)
    const kept = this.#inMemory.get(key)
    if (!kept) return this.#read(key, start, end)
    if (hasExpired(kept.storedAt, this.#limits)) return undefined
    return { text: kept.text.slice(start, end), total: kept.text.length }
  }

  /** In pieces and without `fsync`, unlike Sluice's other files: a text can be huge, and a tool call is waiting. */
  async #write(key: string, text: string): Promise<void> {
    const draft = join(this.#folder, `${key}.${randomUUID()}.draft`)
    const pieces = Array.from({ length: Math.ceil(text.length / WRITE_LENGTH) }, (_, piece) =>
      text.slice(piece * WRITE_LENGTH, (piece + 1) * WRITE_LENGTH),
    )
    await mkdir(this.#folder, { recursive: true, mode: 0o700 })
    try {
      await writeFile(draft, pieces, { encoding: 'utf16le', mode: 0o600 })
      await rename(draft, join(this.#folder, key))
    } catch (error) {
      await rm(draft, { force: true })
      throw error
    }
  }

  async #read(key: string, start: number, end: number): Promise<Slice | undefined> {
    const file = await open(join(this.#folder, key)).catch(() => undefined)
    if (!file) return undefined
    try {
      const { size, mtimeMs } = await file.stat()
      if (hasExpired(mtimeMs, this.#limits)) {
        await sweepFolder({ folder: this.#folder, ...this.#limits }).catch(() => {})
        return undefined
      }
      const total = Math.floor(size / UNIT_BYTES)
      const stop = Math.min(end, total)
      if (start >= stop) return { text: '', total }
      const range = { start: start * UNIT_BYTES, end: stop * UNIT_BYTES - 1 }
      let text = ''
      for await (const piece of file.createReadStream({ ...range, ...READ_OPTIONS })) text += piece
      return { text, total }
    } finally {
      await file.close()
    }
  }

  async #sweep(stored: StoredFile): Promise<void> {
    const since = this.#sinceSweep
    const { maxBytes, maxTexts, maxAgeMs } = this.#limits
    since.bytes += stored.bytes
    since.texts++
    const needsRoom = Math.max(since.bytes / maxBytes, since.texts / maxTexts) >= SWEEP_SHARE
    const isDue = (stored.storedAt - since.time) / maxAgeMs >= SWEEP_SHARE
    if (!needsRoom && !isDue) return
    this.#sinceSweep = { bytes: 0, texts: 0, time: stored.storedAt }
    // A folder that cannot be tidied is no reason to fail a call.
    const swept = sweepFolder({ folder: this.#folder, ...this.#limits }, stored.key).catch(() => {})
    if (needsRoom) await swept
  }
}
