// Generators write rules that no value can meet. The server does not apply such a rule, or its tool could never be
// called, so it is left out here too. Where two rules contradict each other, it is not known which one was meant.
import { isObject, type JsonObject } from '@sluice-mcp/wire'

const TYPE_TESTS = new Map<unknown, (value: unknown) => boolean>([
  ['string', (value) => typeof value === 'string'],
  ['number', (value) => typeof value === 'number'],
  ['integer', Number.isInteger],
  ['boolean', (value) => typeof value === 'boolean'],
  ['null', (value) => value === null],
  ['array', Array.isArray],
  ['object', isObject],
])

const RANGES = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
] as const

const typesOf = (schema: unknown): unknown[] => (isObject(schema) ? [schema.type ?? []].flat() : [])

/** Takes one level of a schema whose parts have been through here already. */
export function withoutContradictions(given: JsonObject): JsonObject {
  const schema = { ...given }
  const types = typesOf(schema)
  if (types.length === 0 || !types.every((type) => TYPE_TESTS.has(type))) delete schema.type
  mendChoices(schema)
  mendRanges(schema)
  mendMembers(schema)
  mendCombinations(schema)
  return schema
}

function mendChoices(schema: JsonObject): void {
  if (!('enum' in schema || 'const' in schema)) return
  const choices = [schema.enum ?? [], 'const' in schema ? [schema.const] : []].flat()
  const types = typesOf(schema)
  const fitsType = (choice: unknown): boolean =>
    types.length === 0 || types.some((type) => TYPE_TESTS.get(type)?.(choice))
  if (!choices.every(fitsType)) delete schema.type
  delete schema.const
  delete schema.enum
  if (!choices.some(fitsType)) return
  schema.enum = choices
  // The choices say all that the limits could.
  for (const key of RANGES.flat()) delete schema[key]
}

function mendRanges(schema: JsonObject): void {
  for (const [low, high] of RANGES) {
    for (const key of [low, high]) if (typeof schema[key] !== 'number') delete schema[key]
    const least = schema.type === 'integer' ? Math.ceil(Number(schema[low])) : Number(schema[low])
    if (!(least > Number(schema[high]))) continue
    delete schema[low]
    delete schema[high]
  }
}

/** A member that is required must be allowed too. */
function mendMembers(schema: JsonObject): void {
  const required = schema.required as string[]
  const properties = isObject(schema.properties) ? schema.properties : {}
  const forbidden = required.filter((name) => !Object.hasOwn(properties, name) || properties[name] === false)
  if (forbidden.length === 0) return
  schema.properties = { ...properties, ...Object.fromEntries(forbidden.map((name) => [name, true])) }
}

function mendCombinations(schema: JsonObject): void {
  for (const key of ['allOf', 'anyOf']) {
    const branches = schema[key]
    if (!Array.isArray(branches) || branches.length === 0) delete schema[key]
  }
  if (!schema.allOf && !schema.anyOf && !schema.$ref) return
  // A part that forbids other members would forbid those that the other parts declare.
  const hasOwnMembers = schema.properties !== undefined
  const opened = (part: unknown): unknown => (isObject(part) ? { ...part, additionalProperties: true } : part)
  const { allOf, anyOf } = schema as { allOf?: unknown[]; anyOf?: unknown[] }
  if (allOf && (hasOwnMembers || allOf.length > 1)) schema.allOf = allOf.map(opened)
  if (anyOf && hasOwnMembers) schema.anyOf = anyOf.map(opened)
  delete schema.additionalProperties
  // The parts say what the value is, whatever type stands beside them.
  if (!hasOwnMembers) delete schema.type
  if (allOf && !shareAType(allOf)) delete schema.allOf
}

function shareAType(parts: unknown[]): boolean {
  const allows = (part: unknown, type: unknown): boolean => {
    const types = typesOf(part)
    return types.length === 0 || types.includes(type) || (type === 'integer' && types.includes('number'))
  }
  return [...TYPE_TESTS.keys()].some((type) => parts.every((part) => allows(part, type)))
}
