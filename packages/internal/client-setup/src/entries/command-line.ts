import type { JsonPath } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import type { Entry } from '../client.js'
import type { Format } from '../formats/format.js'
import { prependItems, removeItems } from '../formats/lists.js'

/** What a local entry runs, and where in the entry that is written. */
export interface CommandLine {
  words: string[]
  /** Unset where the command is the first item of the list. */
  commandPath?: JsonPath
  listPath: JsonPath
}

/** Cline can keep everything under `transport`, and Zed used to keep it under `command`. */
const nestingOf = (entry: Entry): JsonPath => ['transport', 'command'].filter((key) => isObject(entry[key])).slice(0, 1)

/** The entry with what it nests brought to the top. */
export function flatten(entry: unknown): Entry {
  if (!isObject(entry)) return {}
  const [key] = nestingOf(entry)
  return key === undefined ? entry : { ...entry, ...(entry[key] as Entry) }
}

export function isRemote(entry: unknown): boolean {
  const { url, httpUrl, serverUrl, type } = flatten(entry)
  return type !== 'stdio' && type !== 'local' && (url ?? httpUrl ?? serverUrl) !== undefined
}

export function commandLineOf(entry: unknown): CommandLine | undefined {
  if (!isObject(entry) || isRemote(entry)) return undefined
  if (Array.isArray(entry.command)) {
    return typeof entry.command[0] === 'string'
      ? { words: entry.command.map(String), listPath: ['command'] }
      : undefined
  }
  const nesting = nestingOf(entry)
  const key = nesting[0] === 'command' ? 'path' : 'command'
  const { [key]: command, args = [] } = flatten(entry)
  if (typeof command !== 'string' || command === '' || !Array.isArray(args)) return undefined
  return { words: [command, ...args.map(String)], commandPath: [...nesting, key], listPath: [...nesting, 'args'] }
}

/** Replaces all but the last `keptCount` words of a command line with `head`. Those that are kept keep their text. */
export function replaceHead(
  { words, commandPath, listPath }: CommandLine,
  keptCount: number,
  head: string[],
  format: Format,
): (text: string, entryPath: JsonPath) => string {
  const count = words.length - keptCount
  const [items, replaced] = commandPath ? [head.slice(1), count - 1] : [head, count]
  return (original, entryPath) => {
    const path = [...entryPath, ...listPath]
    let text = commandPath ? format.set(original, [...entryPath, ...commandPath], head[0]) : original
    const list = format.listAt(text, path)
    if (!list) return format.set(text, path, items)
    if (items.length > 0) text = prependItems(text, list, items.map(format.render))
    return removeItems(text, format.listAt(text, path) ?? list, items.length, replaced)
  }
}
