import { isDeepStrictEqual } from 'node:util'
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser'
import { ControllerError } from '../error.js'

export interface ServerEntry {
  command: string
  args: string[]
  env?: Record<string, string>
}

/** The text with this server under `mcpServers`. Every other byte stays, and so do fields the user added to it. */
export function withServer(original: string, name: string, entry: ServerEntry): string {
  const text = original.trim() ? original : '{}\n'
  const errors: ParseError[] = []
  // A byte order mark becomes a space, which keeps the offsets.
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true })
  const [error] = errors
  if (error) throw bad(`it is not valid JSON (line ${text.slice(0, error.offset).split('\n').length})`)
  if (root?.type !== 'object') throw bad('it does not hold a JSON object')

  const servers = member(root, 'mcpServers')
  if (!servers) return insert(text, root, 0, 'mcpServers', { [name]: entry })
  if (servers.type !== 'object') throw bad('its "mcpServers" is not an object')
  const present = member(servers, name)
  if (!present) return insert(text, servers, 1, name, entry)

  const old: Partial<ServerEntry> = JSON.parse(JSON.stringify(getNodeValue(present))) ?? {}
  const merged = { ...old, ...entry, ...(old.env && { env: { ...old.env, ...entry.env } }) }
  if (isDeepStrictEqual(merged, old)) return text
  return text.slice(0, present.offset) + print(text, merged, 2) + text.slice(present.offset + present.length)
}

const bad = (reason: string): ControllerError => new ControllerError('BAD_CONFIG', reason)

/** Of two members with one name, clients read the last. */
const member = (object: Node, key: string): Node | undefined =>
  findNodeAtLocation({ ...object, children: object.children?.toReversed() }, [key])

// jsonc-parser's own `modify` reformats the lines around an insertion.
function insert(text: string, object: Node, depth: number, key: string, value: object): string {
  const after = object.children?.length ? ',' : lineBreak(text, depth)
  const added = `${lineBreak(text, depth + 1)}"${key}": ${print(text, value, depth + 1)}${after}`
  return text.slice(0, object.offset + 1) + added + text.slice(object.offset + 1)
}

const indentOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
const lineBreak = (text: string, depth: number): string =>
  (text.includes('\r\n') ? '\r\n' : '\n') + indentOf(text).repeat(depth)
const print = (text: string, value: object, depth: number): string =>
  JSON.stringify(value, null, indentOf(text)).replaceAll('\n', lineBreak(text, depth))
