import { markNumbers, scanJson } from '@sluice-mcp/wire'

/** Inside the sandbox, a number that no double holds travels as a string with this prefix, which no tool can guess. */
export const MARK: string = `exact-${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}:`

// A double keeps any 15 digits, and any exponent of two.
const MAY_LOSE = /[\d.]{16}|\d[eE][+-]?\d{3}/

/** Marks the numbers in valid JSON whose value a double would change. Returns undefined if there are none. */
export function markLossyNumbers(json: string): string | undefined {
  if (!MAY_LOSE.test(json)) return undefined
  const scan = scanJson(json, isLossy)
  return scan.inexact.length === 0 ? undefined : markNumbers(json, scan, MARK)
}

/** Whether a tool's text is JSON that a script can be given parsed. */
export function parsesWithoutLoss(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text)
    // On its own, "1.10" is more likely a version than a number.
    if (typeof value === 'number' && String(value) !== text.trim()) return false
  } catch {
    return false
  }
  return markLossyNumbers(text) === undefined
}

/** Every integer past 2^53 counts, so that the type of an id does not depend on whether it happens to be even. */
function isLossy(literal: string): boolean {
  if (!MAY_LOSE.test(literal)) return false
  const value = Number(literal)
  if (/^-?\d+$/.test(literal)) return !Number.isSafeInteger(value)
  return !Number.isFinite(value) || significantDigits(literal) !== significantDigits(String(value))
}

const significantDigits = (literal: string): string =>
  /[1-9](?:\d*[1-9])?/.exec(literal.replace(/e.*|\./gi, ''))?.[0] ?? ''
