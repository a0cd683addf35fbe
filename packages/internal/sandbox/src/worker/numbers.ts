import { closingQuote } from '@sluice-mcp/wire'

/** Inside the sandbox, a number that no double holds travels as a string with this prefix, which no tool can guess. */
export const MARK: string = `exact-${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}:`

// A double keeps any 15 digits, and any exponent of two.
const MAY_LOSE = /[\d.]{16}|\d[eE][+-]?\d{3}/
const STRING_OR_NUMBER = /"|-?\d[\d.eE+-]*/g

/** Marks the numbers in valid JSON whose value a double would change. Returns undefined if there are none. */
export function markLossyNumbers(json: string): string | undefined {
  if (!MAY_LOSE.test(json)) return undefined
  let marked = ''
  let done = 0
  STRING_OR_NUMBER.lastIndex = 0
  for (let match = STRING_OR_NUMBER.exec(json); match; match = STRING_OR_NUMBER.exec(json)) {
    const [token] = match
    if (token === '"') STRING_OR_NUMBER.lastIndex = closingQuote(json, match.index) + 1
    else if (isLossy(token)) {
      marked += `${json.slice(done, match.index)}"${MARK}${token}"`
      done = match.index + token.length
    }
  }
  return done === 0 ? undefined : marked + json.slice(done)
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
