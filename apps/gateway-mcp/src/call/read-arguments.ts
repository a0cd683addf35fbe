import { signature } from '@sluice-mcp/catalog'
import { type CatalogTool, isObject, type JsonObject, parseJson } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'

/** Carries the signature, so that the next try works. */
export function badArguments(
  { id, definition }: Pick<CatalogTool, 'id' | 'definition'>,
  problems: string[],
): GatewayError {
  return new GatewayError('BAD_ARGUMENTS', `Not run: ${problems.join('; ')}.\n${id}${signature(definition)}`)
}

/** Takes an object, or the JSON text of one. */
export function readArguments(tool: Pick<CatalogTool, 'id' | 'definition'>, given: unknown): JsonObject {
  let args: unknown = given ?? {}
  try {
    if (typeof args === 'string') args = parseJson(args.trim() || '{}')
  } catch (error) {
    throw badArguments(tool, [`the arguments are not valid JSON (${(error as Error).message})`])
  }
  if (!isObject(args)) throw badArguments(tool, ['the arguments must be an object'])
  // Gemini CLI adds this key to every schema, and then sends it on.
  if (
    'wait_for_previous' in args &&
    !Object.hasOwn(tool.definition.inputSchema.properties ?? {}, 'wait_for_previous')
  ) {
    delete args.wait_for_previous
  }
  return args
}
