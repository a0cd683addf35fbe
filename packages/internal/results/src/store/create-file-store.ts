import type { FileStoreOptions, ResultStore } from './result-store.js'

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
