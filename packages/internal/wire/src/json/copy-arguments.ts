import { messageOf } from '../errors.js'
import { parseJson, stringifyJson } from './exact.js'
import { isObject } from './is-object.js'

/** Each package throws errors of its own class. */
type ErrorClass = new (code: 'BAD_ARGUMENTS', message: string, options: ErrorOptions) => Error

function refuseNaN(key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new TypeError(`${key} is NaN, which JSON would turn into null`)
  return value
}

/** A program may change its object while the call waits. Throws for `NaN`, a `BigInt` or a circle. */
export function copyArguments<Args>(args: Args, PackageError: ErrorClass): Args {
  if (!isObject(args)) return args
  try {
    JSON.stringify(args, refuseNaN)
    return parseJson(stringifyJson(args)) as Args
  } catch (cause) {
    throw new PackageError('BAD_ARGUMENTS', `Not run: ${messageOf(cause)}.`, { cause })
  }
}
