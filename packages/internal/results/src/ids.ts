import { randomBytes } from 'node:crypto'
import type { ReadSettings } from './settings.js'

const TRIMMED = '-trimmed'

export const isResultId = (id: string): boolean => /^r\d{29}(-trimmed)?$/.test(id)

export const originalOf = (id: string): string => id.replace(TRIMMED, '')

/** Stores a text under 96 random bits, written in decimal because digits cost the fewest tokens per bit. */
export async function save(text: string, { store, owner }: ReadSettings): Promise<string> {
  const id = `r${String(BigInt(`0x${randomBytes(12).toString('hex')}`)).padStart(29, '0')}`
  await store.put(owner, id, text)
  return id
}

export async function saveTrimmed(originalId: string, text: string, { store, owner }: ReadSettings): Promise<string> {
  await store.put(owner, originalId + TRIMMED, text)
  return originalId + TRIMMED
}

/** The call that reads a stored result, for the model to copy. */
export const readCall = (id: string, more?: { offset: number; grep?: string }): string =>
  `read_result ${JSON.stringify({ id, ...more })}`
