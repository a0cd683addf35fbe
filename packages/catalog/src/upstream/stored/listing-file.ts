import { readFileSync } from 'node:fs'
import { writePrivateFile } from '@sluice-mcp/user-files'
import { isObject, LIST_NAMES, type Listing, parseJson, stringifyJson } from '@sluice-mcp/wire'
import type { FileStamps } from './named-files.js'

const FORMAT = 2

export interface StoredListing {
  listing: Listing
  savedAt: number
  /** How long after `savedAt` it may be trusted. */
  ttlMs: number
  files: FileStamps
}

/** Gives nothing for a file that holds no listing, or cannot be read. It is only a cache: that costs a discovery. */
export function readListingFile(path: string): StoredListing | undefined {
  try {
    const text = readFileSync(path, 'utf8')
    const { format, exact, listing, savedAt, ttlMs, files } = JSON.parse(text)
    if (format !== FORMAT || !isObject(files)) return undefined
    if (!LIST_NAMES.every((name) => Array.isArray(listing[name]))) return undefined
    const exactListing = exact ? (parseJson(text) as StoredListing).listing : listing
    return { listing: exactListing, savedAt, ttlMs, files: files as FileStamps }
  } catch {
    return undefined
  }
}

/** Without a listing, the file says only that there is none. A failure to write is passed over. */
export async function writeListingFile(path: string, stored?: StoredListing): Promise<void> {
  // Keeping digits makes reading slower, and few listings need it.
  const exact = stored && stringifyJson(stored) !== JSON.stringify(stored)
  await writePrivateFile(path, stringifyJson({ format: FORMAT, exact, ...stored })).catch(() => {})
}
