import { unescape as unescapeUri } from 'node:querystring'
import { isObject, type JsonObject } from '@sluice-mcp/wire'
import { intersectionOf, unionOf } from './combine.js'
import { withDigits } from './large-numbers.js'
import { ANY, type Definition, type Field, type Form, MAX_NESTING, type Shape } from './shape.js'

/** Keywords that become part of the form, or that tell a caller nothing. All others are kept as notes. */
const NOT_NOTES = new Set(
  `type enum const properties required additionalProperties patternProperties items prefixItems additionalItems nullable
  anyOf oneOf allOf $ref $defs definitions $schema $id $anchor $comment`.split(/\s+/),
)

/** Names that generators for other languages put where JSON Schema's own belong. */
const TYPE_ALIASES = new Map(
  Object.entries({ int: 'integer', float: 'number', str: 'string', bool: 'boolean', dict: 'object', list: 'array' }),
)

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** Reads any value as a JSON Schema. What makes no sense accepts anything. */
export function readSchema(root: unknown): Shape {
  const definitions = new Map<unknown, Definition>()

  function read(given: unknown, depth: number): Shape {
    if (given === false) return { kind: 'never', notes: {} }
    if (!isObject(given)) return ANY
    if (depth > MAX_NESTING) return { kind: 'too-deep', notes: {} }
    const schema = withDigits(given)
    const child = (inner: unknown): Shape => read(inner, depth + 1)
    const parts = [ownShape(schema, child)]
    if (typeof schema.$ref === 'string') parts.push(reference(schema.$ref))
    for (const choices of [schema.anyOf, schema.oneOf])
      if (Array.isArray(choices)) parts.push(unionOf(choices.map(child)))
    let shape = intersectionOf(Array.isArray(schema.allOf) ? parts.concat(schema.allOf.map(child)) : parts)
    if (schema.nullable === true) shape = unionOf([shape, { kind: 'null', notes: {} }])
    const notes = { ...shape.notes }
    for (const key in schema) if (!NOT_NOTES.has(key) && key !== '__proto__') notes[key] = schema[key]
    return { ...shape, notes }
  }

  function reference(pointer: string): Shape {
    const { name, schema } = follow(root, pointer)
    if (schema === undefined) return { kind: 'any', notes: { $ref: pointer } }
    const target = definitions.get(schema) ?? { name, shape: ANY, uses: 0 }
    definitions.set(schema, target)
    target.uses++
    return { kind: 'reference', target, notes: {} }
  }

  const shape = read(root, 0)
  // The loop also reaches the entries that it adds, so a long chain of references needs no stack.
  for (const [schema, definition] of definitions) definition.shape = read(schema, 0)
  return shape
}

export function follow(root: unknown, pointer: string): { name: string; schema: unknown } {
  const [start, ...path] = unescapeUri(pointer).split('/')
  const steps = path.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
  let schema = start === '#' ? root : undefined
  for (const step of steps)
    schema = schema instanceof Object && Object.hasOwn(schema, step) ? (schema as JsonObject)[step] : undefined
  return { name: steps.at(-1) ?? 'Root', schema }
}

function ownShape(schema: JsonObject, read: (schema: unknown) => Shape): Shape {
  const values = 'const' in schema ? [schema.const] : Object.values(withDigits(listOf(schema.enum)))
  if (values.length > 0) return unionOf(values.map((value) => ({ kind: 'literal', value, notes: {} })))
  return unionOf(typesOf(schema).map((type) => ({ ...formOf(type, schema, read), notes: {} })))
}

function typesOf(schema: JsonObject): string[] {
  const stated = (Array.isArray(schema.type) ? schema.type : [schema.type])
    .filter((type) => typeof type === 'string')
    .map((type) => TYPE_ALIASES.get(type.toLowerCase()) ?? type.toLowerCase())
  if (stated.length > 0) return [...new Set(stated)]
  if (schema.properties || schema.patternProperties || schema.additionalProperties || Array.isArray(schema.required))
    return ['object']
  return schema.items || schema.prefixItems ? ['array'] : []
}

function formOf(type: string, schema: JsonObject, read: (schema: unknown) => Shape): Form {
  switch (type) {
    case 'string':
    case 'number':
    case 'integer':
    case 'boolean':
    case 'null':
      return { kind: type }
    case 'array': {
      const [prefix, rest] = Array.isArray(schema.items)
        ? [schema.items, schema.additionalItems]
        : [listOf(schema.prefixItems), schema.items]
      return { kind: 'array', prefix: prefix.map(read), items: isObject(rest) ? read(rest) : undefined }
    }
    case 'object': {
      const keys = listOf(isObject(schema.propertyNames) ? schema.propertyNames.enum : undefined)
      if (keys.length > 0 && !schema.properties) return { kind: 'object', fields: recordFields(keys, schema, read) }
      const patterns = Object.entries(isObject(schema.patternProperties) ? schema.patternProperties : {})
      const values = patterns.map(([keys, value]): Shape => {
        const shape = read(value)
        return { ...shape, notes: { ...shape.notes, keys } }
      })
      if (isObject(schema.additionalProperties) || schema.additionalProperties === true)
        values.push(read(schema.additionalProperties))
      return { kind: 'object', fields: fieldsOf(schema, read), values: values.length > 0 ? unionOf(values) : undefined }
    }
    default:
      return { kind: 'any' }
  }
}

function fieldsOf(schema: JsonObject, read: (schema: unknown) => Shape): Field[] {
  const properties = isObject(schema.properties) ? schema.properties : {}
  const required = new Set(listOf(schema.required).filter((name) => typeof name === 'string'))
  const fields = Object.keys(properties).map((name) => ({
    name,
    required: required.has(name),
    shape: read(properties[name]),
  }))
  for (const name of required) if (!Object.hasOwn(properties, name)) fields.push({ name, required: true, shape: ANY })
  return fields
}

/** A record whose keys are an enum has a field for each. */
function recordFields(keys: unknown[], schema: JsonObject, read: (schema: unknown) => Shape): Field[] {
  const required = new Set(listOf(schema.required))
  const shape = read(schema.additionalProperties)
  return keys.map((key) => ({ name: String(key), required: required.has(key), shape }))
}
