// Servers write JSON-RPC less carefully than they should. Whatever has one possible meaning is read as that.
import { RPC_CODES, type RpcError } from '../errors.js'
import { isObject } from '../json/is-object.js'
import type { JsonObject } from '../mcp/types.js'
import { decodeObject, EDGE, errorFor, type WireMessage } from './messages.js'

const MEMBERS = ['jsonrpc', 'id', 'method', 'params', 'result', 'error']
const SERVER_METHOD = /^(?:notifications|sampling|elicitation|roots)\//
const STARTS_LIKE_MESSAGE = /^\{\s*"(?:jsonrpc|id|result|error)"/

/** Gives a well-formed message, or nothing for JSON that is no message, such as a line of a log. */
export function decodeServerMessage(json: string): WireMessage | undefined {
  const sent = decodeObject(json)
  if (!sent) return undefined
  const isMarked = sent.jsonrpc !== undefined
  if (!isMarked && !Object.keys(sent).every((key) => MEMBERS.includes(key))) return undefined
  const isAnswer = 'id' in sent && ('result' in sent || 'error' in sent)
  if (typeof sent.method === 'string' && !isAnswer) {
    return isMarked || isServerMethod(sent.method) ? requestIn(sent, sent.method) : undefined
  }
  return isMarked || isAnswer ? answerIn(sent) : undefined
}

/** Whether only a server sends this. One that logs what it receives prints the other methods too. */
export const isServerMethod = (method: string): boolean => SERVER_METHOD.test(method)

/** The error that stands in for text that is meant as an answer, but does not parse. */
export function garbledError(text: string): WireMessage | undefined {
  const head = text.slice(0, EDGE)
  const ends = head + text.slice(-EDGE)
  const isAnswer = head.includes('"result"') || (ends.includes('"jsonrpc"') && !ends.includes('"method"'))
  if (!isAnswer || !STARTS_LIKE_MESSAGE.test(head)) return undefined
  return errorFor(text, text, 'The answer is not valid JSON-RPC.')
}

const isId = (id: unknown): id is string | number => typeof id === 'string' || typeof id === 'number'

function requestIn({ id, params }: JsonObject, method: string): WireMessage {
  return { jsonrpc: '2.0', ...(isId(id) && { id }), method, ...(isObject(params) && { params }) }
}

function answerIn({ id, result, error }: JsonObject): WireMessage {
  const envelope = { jsonrpc: '2.0', id: isId(id) ? id : null } as const
  // Some serializers write both members, and leave the unused one empty.
  const hasResult = isObject(result) && (!error || Object.keys(result).length > 0)
  if (hasResult) return { ...envelope, result }
  if (error) return { ...envelope, error: errorIn(error) }
  // Null and an empty array are how some languages write an empty object.
  if (result === null || (Array.isArray(result) && result.length === 0)) return { ...envelope, result: {} }
  return { ...envelope, error: { code: RPC_CODES.internalError, message: 'The answer has no result.' } }
}

function errorIn(error: unknown): RpcError {
  const given = isObject(error) ? error : { message: error }
  given.code = Number.isInteger(given.code) ? given.code : RPC_CODES.internalError
  given.message = typeof given.message === 'string' ? given.message : 'The error has no message.'
  return given as unknown as RpcError
}
