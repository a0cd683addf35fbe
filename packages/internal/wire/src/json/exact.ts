// JSON whose numbers keep every digit. Parsed values are ordinary JavaScript values; the spelling of a number that a
// double cannot give back (9007199254740993, 1.10, 1e400) is remembered beside the object or array that holds it.
// Copying that very object (`{...holder}`) leaves the spelling behind; moving it, or copying its ancestors, does not.
import { type JsonScan, scanJson } from './scan.js'

interface Registry {
  spellings: WeakMap<object, Map<string, string>>
  /** Most processes never meet such a number, and a replacer makes `JSON.stringify` several times slower. */
  inUse: boolean
}

// Each published package bundles its own copy of this file, and values pass between them, so all use one registry.
const REGISTRY = Symbol.for('sluice.number-spellings')
const shared = globalThis as { [REGISTRY]?: Registry }
shared[REGISTRY] ??= { spellings: new WeakMap(), inUse: false }
const registry = shared[REGISTRY]
const { spellings } = registry

const CARRIED = Symbol.for('sluice.carried-spellings')
type Holder = { [CARRIED]?: Map<string, string> }

const spellingsOf = (holder: Holder): Map<string, string> | undefined => spellings.get(holder) ?? holder[CARRIED]

/** To be spread into a copy of `holder`. That copy keeps the spellings, and so do all copies of it. */
export function digitsOf(holder: object): object {
  const own = spellingsOf(holder)
  return own ? { [CARRIED]: own } : {}
}

// While `JSON.parse` or `JSON.stringify` runs, such a number is a string with this prefix, which no input can guess.
const MARK = `exact-${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}:`
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g')

export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text)
  return keepDigits(value, text, scanJson(text))
}

/** `value` is `JSON.parse(text)`, and is returned as it is unless a number in it lost its spelling. */
export function keepDigits(value: unknown, text: string, scan: JsonScan): unknown {
  return scan.inexact.length === 0 ? value : reviveNumbers({ root: JSON.parse(markNumbers(text, scan)) }).root
}

export function stringifyJson(value: unknown, indent?: number): string {
  if (!registry.inUse) return JSON.stringify(value, undefined, indent)
  let marked = false
  const text = JSON.stringify(
    value,
    function (this: object, key: string, member: unknown): unknown {
      const spelling = typeof member === 'number' ? spellingsOf(this)?.get(key) : undefined
      if (spelling === undefined || Number(spelling) !== member) return member
      marked = true
      return MARK + spelling
    },
    indent,
  )
  return marked ? text.replace(MARKED, '$1') : text
}

/** Turns inexact numbers into strings, for JSON that someone else's `JSON.parse` will read. */
export function markNumbers(text: string, { inexact }: JsonScan = scanJson(text), mark = MARK): string {
  let marked = ''
  let done = 0
  for (const [start, end] of inexact) {
    marked += `${text.slice(done, start)}"${mark}${text.slice(start, end)}"`
    done = end
  }
  return marked + text.slice(done)
}

/** Undoes `markNumbers`, in place, on the parsed value. */
export function reviveNumbers<Value extends object>(value: Value): Value {
  const holders = [value as Record<string, unknown>]
  for (const holder of holders) {
    for (const [key, member] of Object.entries(holder)) {
      if (typeof member === 'object' && member !== null) holders.push(member as Record<string, unknown>)
      if (typeof member !== 'string' || !member.startsWith(MARK)) continue
      const spelling = member.slice(MARK.length)
      registry.inUse = true
      holder[key] = Number(spelling)
      spellings.set(holder, (spellings.get(holder) ?? new Map<string, string>()).set(key, spelling))
    }
  }
  return value
}
