import { skipSpace, valueEnd } from '@sluice-mcp/wire'

export interface Rewrite {
  /** Write arrays of like objects as `{"columns":[…],"rows":[[…]]}`. */
  tables: boolean
  /** Replaces a member's string. Both come, and the answer goes, in JSON spelling. */
  string?: (key: string, value: string) => string
}

/** Anything but an object is already written. An object waits to learn whether it becomes a row. */
type Value = string | { keys: string[]; values: string[] }

export const TABLE_START = '{"columns":['

const MAX_DEPTH = 200
const TABLE_KEYS = /"columns"\s*:\s*\[[^[\]]{0,10000}\]\s*,\s*"rows"\s*:/

const written = (value: Value): string =>
  typeof value === 'string' ? value : `{${value.keys.map((key, at) => `${key}:${value.values[at]}`).join(',')}}`

/** Writes valid JSON again without white space. Every literal is copied, never parsed, so no value can change. */
export function rewriteJson(text: string, options: Rewrite): string {
  // Tables of ours beside the data's own could not be told apart.
  const tables = options.tables && !TABLE_KEYS.test(text)
  let at = 0

  function read(depth: number, key?: string): Value {
    const start = skipSpace(text, at)
    const opening = text[start]
    if (depth > MAX_DEPTH || (opening !== '{' && opening !== '[')) {
      at = valueEnd(text, start)
      const literal = text.slice(start, at)
      return key && opening === '"' && options.string ? options.string(key, literal) : literal
    }
    const keys: string[] = []
    const values: Value[] = []
    at = skipSpace(text, start + 1)
    while (at < text.length && text[at] !== '}' && text[at] !== ']') {
      if (opening === '{') {
        keys.push(read(depth + 1) as string)
        at = skipSpace(text, at) + 1
      }
      values.push(read(depth + 1, keys.at(-1)))
      at = skipSpace(text, at)
      if (text[at] === ',') at++
    }
    at++
    if (opening === '{') return { keys, values: values.map(written) }
    return (tables && asTable(values)) || `[${values.map(written).join(',')}]`
  }

  return written(read(0))
}

/** Only objects with the same keys in the same order: a missing member must not turn into `null`. */
function asTable(items: Value[]): string | undefined {
  const [first] = items
  if (typeof first !== 'object') return undefined
  const columns = first.keys.join(',')
  const rows: string[] = []
  for (const item of items) {
    if (typeof item === 'string' || item.keys.join(',') !== columns) return undefined
    rows.push(`[${item.values.join(',')}]`)
  }
  const frame = `${TABLE_START}${columns}],"rows":[`
  return columns.length * items.length > frame.length ? `${frame}${rows.join(',')}]}` : undefined
}
