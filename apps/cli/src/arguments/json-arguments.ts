import { isObject, type JsonObject, markNumbers } from '@sluice-mcp/catalog'
import { CliError } from '../error.js'

const STRING_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[\]}])/g

/**
 * An object from JSON as people save it, with comments or trailing commas. Its inexact numbers are marked, so that its
 * members can be moved; `reviveNumbers` ends that.
 */
export async function markedObject(text: string, source: string): Promise<JsonObject> {
  if (text.trim() === '') throw new CliError('BAD_USAGE', `Not run: ${source} is empty. For no arguments, give {}.`)
  const value = JSON.parse(markNumbers(isJson(text) ? text : await plainJson(text, source)))
  if (isObject(value)) return value
  throw new CliError('BAD_USAGE', `Not run: ${source} must be a JSON object, as in {"key": "value"}.`)
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

async function plainJson(text: string, source: string): Promise<string> {
  const { printParseErrorCode, stripComments, visit } = await import('jsonc-parser')
  const onError = (code: number, offset: number, _: number, line: number, column: number): never => {
    const cause = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    const point = text.codePointAt(offset)
    const name = point && point > 126 ? ` (U+${point.toString(16).toUpperCase().padStart(4, '0')})` : ''
    const found = point === undefined ? 'the end' : String.fromCodePoint(point) + name
    throw new CliError(
      'BAD_USAGE',
      `Not run: ${source} is not valid JSON: ${cause} at ${found}, line ${line + 1}, column ${column + 1}.`,
    )
  }
  visit(text, { onError }, { allowTrailingComma: true })
  return stripComments(text, ' ').replace(STRING_OR_TRAILING_COMMA, '$1')
}
