import { join } from 'node:path'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'

export const FORMAT = 1

/** Where the controller keeps what must outlast it. */
export const statePath = (...names: string[]): string => join(sluiceFolders().state, 'controller', ...names)

/** The write that was last asked for, for each file that has one under way. */
const writes = new Map<string, Promise<void>>()

/** Private and atomic. Of several writes to one file, the last one asked for wins. */
export function writeState(path: string, value: object): Promise<void> {
  const text = JSON.stringify({ format: FORMAT, ...value })
  const write = Promise.resolve(writes.get(path)).then(() => writePrivateFile(path, text))
  const settled: Promise<void> = write
    .catch((error) => console.error(`sluice-controller: ${error.message}`))
    .finally(() => writes.get(path) === settled && writes.delete(path))
  writes.set(path, settled)
  return write
}

/** Resolves when every write asked for so far has ended. */
export const stateWritten = (): Promise<unknown> => Promise.all(writes.values())
