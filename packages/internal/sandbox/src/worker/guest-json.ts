export interface GuestJson {
  /** Parses JSON whose lossy numbers are marked. */
  revive(marked: string): unknown
  /** A tool's arguments as JSON. Throws for a value that JSON would change. */
  encode(args: unknown): string
  /** A value as the model reads it. */
  show(value: unknown): string
}

/**
 * Runs inside QuickJS, from its source text, so it can use nothing outside itself.
 * Makes the script's `JSON` keep every digit: large integers are BigInts, and long decimals remember their spelling.
 */
export function guestJson(mark: string, markLossy: (json: string) => string | undefined): GuestJson {
  const { parse, stringify } = JSON
  const marked = new RegExp(`"${mark}([^"]+)"`, 'g')
  const unmark = (json: string): string => (json?.includes(mark) ? json.replace(marked, '$1') : json)

  function exact(value: unknown): unknown {
    if (typeof value !== 'string' || !value.startsWith(mark)) return value
    const digits = value.slice(mark.length)
    if (/^-?\d+$/.test(digits)) return BigInt(digits)
    const spelled = { toString: { value: () => digits }, toJSON: { value: () => value } }
    return Object.defineProperties(Object(Number(digits)), spelled)
  }

  /** `JSON.stringify` would write each of these as `{}`. */
  function plain(value: unknown): unknown {
    if (typeof value !== 'object') return value
    if (value instanceof Promise) throw new TypeError('Found a promise where a value should be. Add `await`.')
    if (value instanceof Set) return [...value]
    if (value instanceof Map) {
      return [...value.keys()].some((key) => typeof key === 'object') ? [...value] : Object.fromEntries(value)
    }
    return value instanceof Error || value instanceof RegExp ? String(value) : value
  }

  function argument(key: string, value: unknown): unknown {
    if (typeof value !== 'number') return plain(value)
    if (!Number.isFinite(value)) throw new TypeError(`"${key}" is ${value}, which JSON cannot hold.`)
    // From 1e21 on it is written with an exponent, which claims no digits that it does not have.
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21) {
      throw new TypeError(`"${key}" is past 2^53 and may have lost digits. Write it as a BigInt: 123n.`)
    }
    return value
  }

  const shown = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isFinite(value) ? mark + value : plain(value)

  Object.defineProperty(BigInt.prototype, 'toJSON', {
    writable: true,
    value(this: bigint): string {
      return mark + this
    },
  })
  JSON.stringify = (...args: unknown[]): string => unmark(Reflect.apply(stringify, JSON, args))
  JSON.parse = (text, reviver): unknown => {
    if (Array.isArray(text) || (text as unknown)?.constructor === Object) {
      throw new TypeError('JSON.parse was given an object. `call` parses JSON already.')
    }
    const value: unknown = parse(text)
    const lossy = markLossy(String(text))
    if (lossy === undefined && typeof reviver !== 'function') return value
    return parse(lossy ?? text, function (this: unknown, key, member): unknown {
      return typeof reviver === 'function' ? reviver.call(this, key, exact(member)) : exact(member)
    })
  }

  return {
    revive: (json) => (json.includes(mark) ? parse(json, (_, value) => exact(value)) : parse(json)),
    encode: (args) => unmark(stringify(args, argument)),
    show(value) {
      if (typeof value === 'string' || value instanceof Error) return String(value)
      return unmark(stringify(value, shown)) ?? String(value)
    },
  }
}
