import { isObject, type JsonObject } from '@sluice-mcp/wire'
import { withoutContradictions } from './contradictions.js'

const KEPT = ['$ref', 'type', 'enum', 'const', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']
const SUBSCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'allOf', 'anyOf']
const SCHEMA_MAPS = ['properties', '$defs', 'definitions']

const orNull = (schema: unknown): JsonObject => ({ if: { type: 'null' }, else: schema })

/**
 * The rules of a schema that every validator reads alike, since the gateway must not refuse what the server would take.
 * Formats and conditions are left to the server, and so are patterns, which could take any time to match.
 */
export function lenientSchema(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(lenientSchema)
  if (!isObject(schema)) return schema !== false
  const lenient: JsonObject = {}
  for (const key of KEPT) if (key in schema) lenient[key] = schema[key]
  for (const key of SUBSCHEMAS) if (key in schema) lenient[key] = lenientSchema(schema[key])
  for (const key of SCHEMA_MAPS) {
    const map = schema[key]
    if (!isObject(map)) continue
    lenient[key] = Object.fromEntries(Object.entries(map).map(([name, value]) => [name, lenientSchema(value)]))
  }
  if (schema.oneOf) lenient.anyOf ??= lenientSchema(schema.oneOf)
  if (schema.patternProperties) lenient.additionalProperties = true
  lenient.required = requiredOf(schema)
  const possible = withoutContradictions(lenient)
  return schema.nullable === true || schema.default === null ? orNull(possible) : possible
}

/** Generators list a property as required although it has a default. */
function requiredOf({ required, properties }: JsonObject): unknown[] {
  const hasDefault = (name: string): boolean => {
    const property = isObject(properties) ? properties[name] : undefined
    return isObject(property) && 'default' in property
  }
  return Array.isArray(required) ? required.filter((name) => !hasDefault(name)) : []
}
