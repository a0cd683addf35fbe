import { randomBytes } from 'node:crypto'
import type { ReadRequest, ReadSettings, ShapeSettings } from './settings.js'

const TRIMMED = '-trimmed'

export const isResultId = (id: string): boolean => /^r\d{29}(-trimmed)?$/.test(id)

export const originalOf = (id: string): string => id.replace(TRIMMED, '')

/**
 * Stores a text under 96 random bits, written in decimal because digits cost the fewest tokens per bit.
 * `source` says where the text came from, for the list of stored results.
 */
export async function save(text: string, { store, owner }: ReadSettings, source = ''): Promise<string> {
  const id = `r${String(BigInt(`0x${randomBytes(12).toString('hex')}`)).padStart(29, '0')}`
  await store.put(owner, id, text, source)
  return id
}

export async function saveTrimmed(
  originalId: string,
  text: string,
  settings: ReadSettings,
  source = '',
): Promise<string> {
  await settings.store.put(settings.owner, originalId + TRIMMED, text, source)
  return originalId + TRIMMED
}

/** The call that reads a stored result, for the model to copy. */
export const readCall = (id: string, more?: Omit<ReadRequest, 'id'>): string =>
  `read_result ${JSON.stringify({ id, ...more })}`

export const readCommand = (id: string): string => `sluice read-result ${id}`

/** How to read a stored result. An agent with a shell may have the tool too. */
export const waysToRead = (id: string, { inShell }: ShapeSettings): string =>
  inShell ? `${readCommand(id)}, or ${readCall(id)}` : readCall(id)
