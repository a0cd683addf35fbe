import { isObject, type JsonObject } from '@sluice-mcp/wire'
import { follow } from '../signature/read-schema.js'

const MAX_SCHEMAS = 300
const SUBSCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf']

/**
 * The names and allowed values of the parameters at any depth, and their descriptions. Only the words matter here, and
 * reading each schema as a type would be much of the time that indexing takes.
 */
export function parameterTexts(root: unknown): { parameters: string; notes: string } {
  let parameters = ''
  let notes = ''
  // Breadth first, so that the limits cut the deepest parts.
  const schemas = new Set<JsonObject>()
  function visit(schema: unknown): void {
    if (isObject(schema) && schemas.size < MAX_SCHEMAS) schemas.add(schema)
  }
  visit(root)
  for (const schema of schemas) {
    const { description, properties, $ref } = schema
    if (typeof description === 'string') notes += ` ${description}`
    if (typeof schema.const === 'string') parameters += ` ${schema.const}`
    if (Array.isArray(schema.enum))
      for (const value of schema.enum) if (typeof value === 'string') parameters += ` ${value}`
    if (isObject(properties))
      for (const name in properties) {
        parameters += ` ${name}`
        visit(properties[name])
      }
    for (const keyword of SUBSCHEMAS) {
      const inner = schema[keyword]
      if (Array.isArray(inner)) inner.forEach(visit)
      else visit(inner)
    }
    // Some servers send every definition that they have with each tool, so only those in use count.
    if (typeof $ref === 'string') visit(follow(root, $ref).schema)
  }
  return { parameters, notes }
}
