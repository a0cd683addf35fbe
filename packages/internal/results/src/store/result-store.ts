export interface Slice {
  text: string
  /** The length of the whole stored text. */
  total: number
}

/** Keeps texts for a while, each for its owner alone. Positions count UTF-16 units, as in a JavaScript string. */
export interface ResultStore {
  put(owner: string, id: string, text: string): Promise<void>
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

/** A store in private files, which any number of processes can share. Nothing is loaded or touched before its first use. */
export function createFileStore(options: FileStoreOptions = {}): ResultStore {
  let store: Promise<ResultStore> | undefined
  const open = (): Promise<ResultStore> => {
    store ??= import('./file-store.js').then(({ FileStore }) => new FileStore(options))
    return store
  }
  return {
    put: async (...args) => (await open()).put(...args),
    slice: async (...args) => (await open()).slice(...args),
  }
}
