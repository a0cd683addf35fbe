import { parseJson, stringifyJson } from './exact.js'

function refuseNaN(key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new TypeError(`${key} is NaN, which JSON would turn into null`)
  return value
}

/** A program's value as it is now, and as it will be sent. Throws for `NaN`, a `BigInt` or a circle. */
export function copyAsJson<Value extends object>(value: Value): Value {
  JSON.stringify(value, refuseNaN)
  return parseJson(stringifyJson(value)) as Value
}
