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

/** Late enough not to slow a start. */
const FIRST_SWEEP_MS = 1000

/** A store in private files, which any number of processes can share. While it exists, texts go when they expire. */
export function createFileStore(options: FileStoreOptions = {}): ResultStore {
  let store: Promise<ResultStore> | undefined
  const open = (): Promise<ResultStore> => {
    store ??= import('./file-store.js').then(({ FileStore }) => new FileStore(options))
    return store
  }
  const keepSwept = async (): Promise<void> => {
    const { sweepFolder } = await import('./folder.js')
    sweepAfter(await sweepFolder(options))
  }
  // A folder that cannot be tidied is no reason to stop.
  const sweepAfter = (delayMs: number): void => void setTimeout(() => keepSwept().catch(() => {}), delayMs).unref()
  sweepAfter(FIRST_SWEEP_MS)
  return {
    put: async (...args) => (await open()).put(...args),
    slice: async (...args) => (await open()).slice(...args),
  }
}
