import { parseValue } from '@sluice-mcp/user-files'
import { isObject, type JsonObject, markNumbers, messageOf, tryParseJson } from '@sluice-mcp/wire'
import { stripComments } from 'jsonc-parser'
import { CliError } from '../error.js'

const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[\]}])/g

/**
 * An object from JSON as people save it, with comments or trailing commas. Its inexact numbers are marked, so that its
 * members can be moved; `reviveNumbers` ends that.
 */
export function markedObject(text: string, source: string): JsonObject {
  if (text.trim() === '') throw new CliError('BAD_USAGE', `Not run: ${source} is empty. For no arguments, give {}.`)
  const value = JSON.parse(markNumbers(isJson(text) ? text : plainJson(text, source)))
  if (isObject(value)) return value
  throw new CliError('BAD_USAGE', `Not run: ${source} must be a JSON object, as in {"key": "value"}.`)
}

export const isJson = (text: string): boolean => tryParseJson(text) !== undefined

function plainJson(text: string, source: string): string {
  try {
    if (!parseValue(text)) return 'null'
  } catch (cause) {
    const advice = text.includes('"')
      ? ''
      : ` The shell may have taken its quotes: type '{"key":"value"}', or key=value.`
    throw new CliError('BAD_USAGE', `Not run: ${source} is not valid JSON: ${messageOf(cause)}.${advice}`, { cause })
  }
  return stripComments(text, ' ').replace(STRING_OR_TRAILING_COMMA, '$1')
}
