// Format 1 is the bare text in UTF-16: a position in the text is a position in the bytes, and no string is altered.
import { hash } from 'node:crypto'

export const UNIT_BYTES = 2

export const keyOf = (owner: string, id: string): string => `${hash('sha256', JSON.stringify([owner, id]))}.v1`
