import { isDeepStrictEqual } from 'node:util'
import { isObject, type JsonObject, parseJson, startsLikeJson } from '@sluice-mcp/wire'
import { isJson } from '../arguments/json-arguments.js'
import { type DelegateCall, idOf } from './record/delegate-call.js'

/** Arguments that say what is written and not where. A retry may change them. */
const CONTENT_KEYS = ['content', 'edits', 'patch', 'diff']
/** Gemini CLI adds this argument to every tool, to order its calls. */
const GEMINI_KEY = 'wait_for_previous'

/** Whether a later call did what a failed write was meant to do. In doubt it did not. */
export function makesGood(retry: DelegateCall, failure: DelegateCall): boolean {
  if (retry.status !== 'ok' || retry.turn <= failure.turn || !usesIntendedTool(retry, failure)) return false
  if (failure.status === 'not_run') return keepsValues(retry, failure)
  return isDeepStrictEqual(identifyingArgs(retry.args), identifyingArgs(failure.args))
}

function usesIntendedTool(retry: DelegateCall, failure: DelegateCall): boolean {
  if (failure.server !== null) return idOf(retry) === idOf(failure)
  if (failure.listed) return idOf(retry) === failure.listed.id
  // The name was made up, so only its values can tell what it was for.
  return retry.writes && valuesIn(identifyingArgs(failure.args)).length > 0
}

/** Mending a call's form may rename, move or retype its values, and add others. It does not replace one. */
function keepsValues(retry: DelegateCall, failure: DelegateCall): boolean {
  const { args } = failure
  // Of arguments that are not even JSON, there is only the text.
  if (typeof args === 'string' && !isJson(args)) return valuesIn(retry.args).every((value) => args.includes(value))

  const mended = argsOf(retry.args)
  return Object.entries(identifyingArgs(args)).every(([key, given]) => {
    const kept = new Set(valuesIn(Object.hasOwn(mended, key) ? mended[key] : mended))
    // The tool's id may have been given under a wrong key.
    return (
      given === idOf(retry) || isOutsideEnum(failure, key, given) || valuesIn(given).every((value) => kept.has(value))
    )
  })
}

/** A value that is not in its `enum` has to be replaced. */
function isOutsideEnum({ listed }: DelegateCall, key: string, value: unknown): boolean {
  const properties = listed?.definition.inputSchema.properties
  const schema = isObject(properties) ? properties[key] : undefined
  return isObject(schema) && Array.isArray(schema.enum) && !schema.enum.includes(value)
}

/** The arguments that tell one write from another. When nothing else is given, the content does. */
function identifyingArgs(args: unknown): JsonObject {
  const all = Object.entries(argsOf(args)).filter(([key]) => key !== GEMINI_KEY)
  const withoutContent = all.filter(([key]) => !CONTENT_KEYS.includes(key))
  return Object.fromEntries(withoutContent.length > 0 ? withoutContent : all)
}

function argsOf(args: unknown): JsonObject {
  const value = unquoted(args) ?? {}
  return isObject(value) ? value : { '': value }
}

/** Every string and number, as text. */
function valuesIn(given: unknown): string[] {
  const value = unquoted(given)
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(valuesIn)
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? [String(value)] : []
}

/** Models also give an object or a list as JSON text. */
const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && startsLikeJson(value) && isJson(value) ? parseJson(value) : value
