import type { Config } from '@sluice-mcp/catalog'
import { withHome } from '@sluice-mcp/user-files/paths'
import type { JsonObject } from '@sluice-mcp/wire'
import { CliError } from '../error.js'
import { readText } from '../shell/read-text.js'
import type { Shell } from '../shell/shell.js'
import { markedObject } from './json-arguments.js'

export interface GivenArguments {
  /** From JSON, `@file` or `-`, with its numbers marked. */
  object: JsonObject
  /** The values of each `key=value`, as they were typed. */
  pairs: Map<string, string[]>
}

const PAIR = /^([^\s=@{["'][^=]*)=(.*)$/s

export async function readArguments(words: string[], shell: Shell): Promise<GivenArguments> {
  const pairs = new Map<string, string[]>()
  const others: string[] = []
  for (const word of words) {
    const [, key, value = ''] = PAIR.exec(word) ?? []
    if (key === undefined) others.push(word)
    else pairs.set(key, [...(pairs.get(key) ?? []), value])
  }
  const [word, extra] = others
  const stray = word === undefined || /^(?:-$|@|\s*[{[])/.test(word) ? extra : word
  if (stray !== undefined) {
    const forms = 'key=value pairs, and at most one of JSON, @file and -'
    throw new CliError(
      'BAD_USAGE',
      `Not run: unexpected argument "${stray.slice(0, 80)}". Give ${forms}. Quote whatever has spaces.`,
    )
  }
  if (word === undefined) return { object: {}, pairs }
  if (word !== '-' && !word.startsWith('@')) return { object: markedObject(word, 'the argument'), pairs }
  const path = withHome(word.replace(/^@/, ''))
  return { object: markedObject(await readText(shell, path), path === '-' ? 'stdin' : path), pairs }
}

/** `SERVER NAME`, or one word for the gateway to resolve: an id, a listed name, or a name that only one server has. */
export function splitName(
  [first = '', ...rest]: string[],
  { servers }: Config,
): { server: string | undefined; id: string; words: string[] } {
  const [second, ...words] = rest
  const isServer = Object.hasOwn(servers, first)
  const hasName = second !== undefined && !/^(?:-$|@|\s*\{)|=/.test(second)
  if (hasName && (isServer || !first.includes('/'))) return { server: first, id: `${first}/${second}`, words }
  if (!isServer) return { server: undefined, id: first, words: rest }
  throw new CliError('BAD_USAGE', `Not run: ${first} is a server. Add a name from sluice list-tools or list-prompts.`)
}
