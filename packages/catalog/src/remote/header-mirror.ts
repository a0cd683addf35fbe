import { PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client'
import { isObject, type JsonObject, type WireMessage } from '@sluice-mcp/wire'
import { HEADER_NAME } from '../config/remote-launch.js'

const KEYWORD = 'x-mcp-header'
const TYPES: unknown[] = ['string', 'integer', 'boolean']
const HOLDS_VALUES = ['const', 'default', 'enum', 'examples']
const NAMED_BY: Record<string, string> = { 'tools/call': 'name', 'prompts/get': 'name', 'resources/read': 'uri' }

/** The path of each mirrored argument, by the name of its header. */
type Mirrored = Map<string, string[]>

/** From 2026-07-28 on, parts of a message are repeated in its headers, so that a router need not read the body. */
export class HeaderMirror {
  readonly #byTool = new Map<unknown, Mirrored>()

  /** Reads a page of `tools/list`. A tool whose declarations are invalid must not be called, so it becomes malformed. */
  learn(tools: unknown): void {
    for (const tool of Array.isArray(tools) ? tools.filter(isObject) : []) {
      const mirrored = declaredIn(tool.inputSchema)
      if (mirrored) this.#byTool.set(tool.name, mirrored)
      else tool.inputSchema = false
    }
  }

  headersFor({ method, params = {} }: WireMessage): Record<string, string> {
    const version = (params._meta as JsonObject | undefined)?.[PROTOCOL_VERSION_META_KEY]
    if (method === undefined || typeof version !== 'string') return {}
    const headers: Record<string, string> = { 'mcp-protocol-version': version, 'mcp-method': method }
    const name = params[NAMED_BY[method] ?? '']
    if (typeof name === 'string') headers['mcp-name'] = encode(name)
    for (const [header, path] of (method === 'tools/call' && this.#byTool.get(name)) || []) {
      const value = path.reduce((holder, key) => (isObject(holder) ? holder[key] : undefined), params.arguments)
      if (typeof value === 'string' || typeof value === 'boolean' || Number.isSafeInteger(value)) {
        headers[`mcp-param-${header}`] = encode(String(value))
      }
    }
    return headers
  }
}

function encode(value: string): string {
  const plain = /^[\t\x20-\x7e]+$/.test(value) && value === value.trim() && !/^=\?base64\?.*\?=$/.test(value)
  return plain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`
}

/** Gives nothing if a declaration is invalid. Only one that is reached through `properties` alone has a path. */
function declaredIn(inputSchema: unknown): Mirrored | undefined {
  const mirrored: Mirrored = new Map()
  const nodes: [schema: unknown, path?: string[]][] = [[inputSchema, []]]
  for (const [schema, path] of nodes) {
    if (typeof schema !== 'object' || schema === null) continue
    for (const [key, value] of Object.entries(schema)) {
      if (key === KEYWORD) {
        const header = typeof value === 'string' ? value.toLowerCase() : ''
        const valid = HEADER_NAME.test(header) && !mirrored.has(header) && TYPES.includes((schema as JsonObject).type)
        if (!valid || !path?.length) return undefined
        mirrored.set(header, path)
      } else if (key === 'properties' && isObject(value)) {
        for (const [name, member] of Object.entries(value)) nodes.push([member, path && [...path, name]])
      } else if (!HOLDS_VALUES.includes(key)) nodes.push([value])
    }
  }
  return mirrored
}
