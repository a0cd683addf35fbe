import { RPC_CODES, type RpcError } from '../errors.js'
import { digitsOf, keepDigits, stringifyJson } from '../json/exact.js'
import { isObject } from '../json/is-object.js'
import { mayBeInexact, scanJson } from '../json/scan.js'
import { tryParseJson } from '../json/try-parse.js'
import type { JsonObject } from '../mcp/types.js'

export interface WireMessage {
  jsonrpc: '2.0'
  id?: string | number | null
  method?: string
  params?: JsonObject
  result?: JsonObject
  error?: RpcError
}

/** How far from either end of a message its id is looked for. */
export const EDGE = 256
const SOURCE = Symbol('source')

/** The text that a result arrived as. A result that is passed on untouched leaves as that same text; a copy has none. */
export const sourceOf = (result: object): string | undefined => piecesOf(result)?.join('')

const piecesOf = (result: object): string[] | undefined => (result as { [SOURCE]?: string[] })[SOURCE]

const withSource = (result: JsonObject, value: string[]): JsonObject => Object.defineProperty(result, SOURCE, { value })

/** A copy with these members too. If they are all new, the others still leave as the text that they came as. */
export function withMembers(result: JsonObject, members: JsonObject): JsonObject {
  const copy = { ...result, ...digitsOf(result), ...members }
  const source = sourceOf(result)
  const counts = [result, members].map((part) => Object.keys(part).length)
  if (source === undefined || counts.includes(0) || Object.keys(members).some((key) => key in result)) return copy
  return withSource(copy, [source.slice(0, -1), `,${stringifyJson(members).slice(1)}`])
}

/** Gives nothing for a line that is not a JSON-RPC message. A byte order mark is trimmed like white space. */
export function decodeMessage(line: string): WireMessage | undefined {
  const message = decodeObject(line.trim())
  return message?.jsonrpc === '2.0' ? (message as unknown as WireMessage) : undefined
}

/** Parses a JSON object with every digit kept, and notes the text of its `result`. */
export function decodeObject(json: string): JsonObject | undefined {
  const parsed = tryParseJson(json)
  if (!isObject(parsed)) return undefined
  if (parsed.result === undefined && !mayBeInexact(json)) return parsed
  const scan = scanJson(json)
  const message = keepDigits(parsed, json, scan) as JsonObject
  const only = scan.children.length === 1 ? scan.children[0] : undefined
  if (only && isObject(message.result)) withSource(message.result, [json.slice(only[0], only[1])])
  return message
}

export function encodeMessage(message: WireMessage): string[] {
  const source = message.result && piecesOf(message.result)
  if (source === undefined) return [stringifyJson(message)]
  return [`{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},"result":`, ...source, '}']
}

const ID = String.raw`"id"\s*:\s*(\d+|"[^"\\]*")`
const PLAIN_MEMBERS = String.raw`(?:[\s,]*"\w+"\s*:\s*"[^"\\]*")*[\s,]*`
const ID_FIRST = new RegExp(String.raw`^\s*\{${PLAIN_MEMBERS}${ID}`)
const ID_LAST = new RegExp(String.raw`${ID}${PLAIN_MEMBERS}\}\s*$`)

/** The error that stands in for a message that was too large to keep. */
export const oversizedError = (head: string, tail: string, maxBytes: number): WireMessage =>
  errorFor(head, tail, `The message is over the limit of ${+(maxBytes / 2 ** 20).toFixed(2)} MiB, and was dropped.`)

/** An error under the id that stands at the start of `head` or the end of `tail`, or under null. */
export function errorFor(head: string, tail: string, message: string): WireMessage {
  const id = (ID_FIRST.exec(head.slice(0, EDGE)) ?? ID_LAST.exec(tail.slice(-EDGE)))?.[1]
  return {
    jsonrpc: '2.0',
    id: id?.startsWith('"') ? id.slice(1, -1) : id ? Number(id) : null,
    error: { code: RPC_CODES.internalError, message },
  }
}
