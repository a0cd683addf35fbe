import { type JsonObject, markNumbers, reviveNumbers, stringifyJson } from '@sluice-mcp/wire'

/** A number past 2^53, as the server wrote it. */
export class LargeNumber {
  constructor(readonly json: string) {}
}

const isLarge = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER

/** An object or array whose members are safe to move: a bare number would leave its digits behind with its holder. */
export function withDigits(holder: object): JsonObject {
  if (!Object.values(holder).some(isLarge)) return holder as JsonObject
  const marked: JsonObject = JSON.parse(markNumbers(stringifyJson(holder)))
  const large = (key: string): LargeNumber => new LargeNumber(stringifyJson(reviveNumbers([marked[key]])).slice(1, -1))
  return Object.fromEntries(Object.entries(holder).map(([key, value]) => [key, isLarge(value) ? large(key) : value]))
}
