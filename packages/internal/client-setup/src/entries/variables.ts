import { isObject } from '@sluice-mcp/wire'
import type { Entry } from '../client.js'

/** Replaces in every string of an entry. `replace` gets the pattern's first group. */
export function replaceInStrings(entry: Entry, pattern: RegExp, replace: (name: string) => string): Entry {
  function visit(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(pattern, (_, name: string) => replace(name))
    if (Array.isArray(value)) return value.map(visit)
    return isObject(value) ? replaceInStrings(value, pattern, replace) : value
  }
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, visit(value)]))
}

/** Sluice reads only `${NAME}`. A bare `$NAME` that is not set stays as it was typed. */
export const withBracedVariables = (entry: Entry): Entry =>
  replaceInStrings(entry, /\$([A-Za-z_]\w*)/g, (name) => `\${${name}:-$${name}}`)
