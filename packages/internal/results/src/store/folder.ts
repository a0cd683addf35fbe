// The folder holds a file for each text, a label beside each text that is a result, drafts of both,
// and the arguments that open questions are about.
import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { sluiceFolders } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { DEFAULT_LIMITS, hasExpired, overLimits, type StoredFile } from './limits.js'
import type { FileStoreOptions } from './result-store.js'

const OUR_FILE = /^(?:[0-9a-f]{64}|ask-[0-9a-f]{8})\./
/** Timers stand still while a machine sleeps, so none is set further ahead than this. */
const MAX_SWEEP_DELAY_MS = 10 * 60 * 1000
const MIN_SWEEP_DELAY_MS = 1000

const labelSchema = z.object({ version: z.literal(1), id: z.string(), source: z.string() })

export interface StoredResult {
  /** Unset for a text without a label: the file's name is a hash. */
  id?: string
  /** The tool that gave it. */
  source?: string
  bytes: number
  storedAt: number
}

export const defaultFolder = (): string => join(sluiceFolders().cache, 'results')

export const labelFile = (key: string): string => `${key}.label`

export const labelText = (id: string, source: string): string => JSON.stringify({ version: 1, id, source })

/** An empty text is a mark, such as that a result was read. */
const isText = ({ key, bytes }: StoredFile): boolean => key.endsWith('.v1') && bytes > 0

/** Removes what is over the limits, and gives the time until it should be done again. */
export async function sweepFolder(options: FileStoreOptions, justStored?: string): Promise<number> {
  const { folder = defaultFolder() } = options
  const limits = { ...DEFAULT_LIMITS, ...options }
  const entries = await entriesIn(folder)
  const texts = overLimits(entries.filter(isText), limits, justStored).flatMap(({ key }) => [key, labelFile(key)])
  const others = entries.filter((entry) => !isText(entry) && hasExpired(entry.storedAt, limits)).map(({ key }) => key)
  await remove(folder, [...texts, ...others])

  const now = Date.now()
  const oldest = entries
    .filter(({ storedAt }) => !hasExpired(storedAt, limits))
    .reduce((earliest, { storedAt }) => Math.min(earliest, storedAt), now)
  return Math.min(MAX_SWEEP_DELAY_MS, oldest + limits.maxAgeMs - now + MIN_SWEEP_DELAY_MS)
}

export async function listFolder(folder: string = defaultFolder()): Promise<StoredResult[]> {
  await sweepFolder({ folder })
  const texts = (await entriesIn(folder)).filter(isText).sort((a, b) => b.storedAt - a.storedAt)
  const results: StoredResult[] = []
  for (const { key, bytes, storedAt } of texts) results.push({ ...(await readLabel(folder, key)), bytes, storedAt })
  return results
}

export async function purgeFolder(folder: string = defaultFolder()): Promise<StoredResult[]> {
  const results = await listFolder(folder)
  await remove(folder, await namesIn(folder))
  return results
}

async function readLabel(folder: string, key: string): Promise<Pick<StoredResult, 'id' | 'source'>> {
  try {
    const { id, source } = labelSchema.parse(JSON.parse(await readFile(join(folder, labelFile(key)), 'utf16le')))
    return { id, source }
  } catch {
    return {}
  }
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).filter((name) => OUR_FILE.test(name))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
    throw error
  }
}

async function entriesIn(folder: string): Promise<StoredFile[]> {
  const entries: StoredFile[] = []
  for (const key of await namesIn(folder)) {
    // Another process may remove a file at any moment.
    const stats = await stat(join(folder, key)).catch(() => undefined)
    if (stats) entries.push({ key, bytes: stats.size, storedAt: stats.mtimeMs })
  }
  return entries
}

async function remove(folder: string, names: string[]): Promise<void> {
  await Promise.all(names.map((name) => rm(join(folder, name), { force: true })))
}
