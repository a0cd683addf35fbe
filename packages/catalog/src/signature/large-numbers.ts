import { markNumbers, reviveNumbers, stringifyJson } from '../json/exact.js'

/** A number past 2^53, as the server wrote it. */
export class LargeNumber {
  constructor(readonly json: string) {}
}

const isLarge = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER

/** The members of an object or array, safe to move: a bare number would leave its digits behind with its holder. */
export function entriesOf(holder: object): [string, unknown][] {
  let marked: Record<string, unknown> | undefined
  return Object.entries(holder).map(([key, value]) => {
    if (!isLarge(value)) return [key, value]
    marked ??= JSON.parse(markNumbers(stringifyJson(holder))) as Record<string, unknown>
    return [key, new LargeNumber(stringifyJson(reviveNumbers([marked[key]])).slice(1, -1))]
  })
}
