export interface Limits {
  maxBytes: number
  maxAgeMs: number
  maxTexts: number
}

export interface StoredFile {
  key: string
  bytes: number
  storedAt: number
}

export const DEFAULT_LIMITS: Limits = { maxBytes: 2 ** 30, maxAgeMs: 24 * 60 * 60 * 1000, maxTexts: 5000 }

export const hasExpired = (storedAt: number, { maxAgeMs }: Limits): boolean => Date.now() - storedAt > maxAgeMs

/** What has to go: the oldest. `justStored` stays whatever its size: its id is about to be handed out. */
export function overLimits(entries: StoredFile[], limits: Limits, justStored?: string): StoredFile[] {
  let bytes = 0
  const rank = ({ key, storedAt }: StoredFile): number => (key === justStored ? Number.MAX_VALUE : storedAt)
  return entries
    .toSorted((a, b) => rank(a) - rank(b))
    .reverse()
    .filter((entry, newer) => {
      bytes += entry.bytes
      if (entry.key === justStored) return false
      return hasExpired(entry.storedAt, limits) || (newer > 0 && (bytes > limits.maxBytes || newer >= limits.maxTexts))
    })
}
