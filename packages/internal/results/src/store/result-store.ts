export interface Slice {
  text: string
  /** The length of the whole stored text. */
  total: number
}

/** Keeps texts for a while, each for its owner alone. Positions count UTF-16 units, as in a JavaScript string. */
export interface ResultStore {
  /** A text with a `source` is a result, and is listed under it. */
  put(owner: string, id: string, text: string, source?: string): Promise<void>
  /** `undefined` if this owner has no such text, or no longer has it. */
  slice(owner: string, id: string, start: number, end: number): Promise<Slice | undefined>
}

export interface FileStoreOptions {
  /** By default, `results` in Sluice's cache folder. */
  folder?: string
  maxBytes?: number
  maxAgeMs?: number
  maxTexts?: number
  /** For results that another process will read: what the disk refuses is not kept in memory, and `put` fails. */
  diskOnly?: boolean
}
