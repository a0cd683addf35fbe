import { hint } from './suggest.js'

/** What is wrong with an object of options that has a key that is not known, or nothing. */
export function unknownOption(options: object, known: readonly string[]): string | undefined {
  const key = Object.keys(options).find((key) => !known.includes(key))
  return key === undefined ? undefined : `Unknown option "${key}". ${hint(key, [...known])}`
}
