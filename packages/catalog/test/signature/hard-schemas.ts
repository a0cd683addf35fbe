import type { JsonObject } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { object } from './tool.js'

const ref = (name: string | number): JsonObject => ({ $ref: `#/$defs/${name}` })

function chain(length: number, link: (next: JsonObject) => unknown): JsonObject {
  const links = Array.from({ length }, (_, at) => [at, link(ref(at + 1))])
  return {
    ...object({ start: ref(0) }, 'start'),
    $defs: { ...Object.fromEntries(links), [length]: { type: 'string' } },
  }
}

function nested(wrap: (inner: JsonObject) => JsonObject): JsonObject {
  let schema: JsonObject = { type: 'string' }
  for (let depth = 0; depth < 20_000; depth++) schema = wrap(schema)
  return schema
}

export const hardSchemas: Record<string, JsonObject> = {
  'objects that double at each step': chain(60, (next) => object({ a: next, b: next })),
  'unions that double at each step': chain(60, (next) => ({ anyOf: [next, { type: 'array', items: next }] })),
  'intersections that double at each step': { ...chain(60, (next) => ({ allOf: [next, next] })), ...ref(0) },
  'a long chain of aliases': chain(5000, (next) => next),
  'a long chain of objects': chain(2000, (next) => object({ next })),
  'aliases of each other': { ...object({ start: ref('a') }), $defs: { a: ref('b'), b: { anyOf: [ref('a'), {}] } } },
  'a schema that is itself': { $ref: '#' },
  'deep objects': nested((inner) => object({ inner })),
  'deep arrays': object({ list: nested((items) => ({ type: 'array', items })) }),
  'deep unions': nested((inner) => ({ anyOf: [inner, { type: 'null' }] })),
  'a deep default': object({ value: { default: nested((inner) => ({ inner })) } }),
  'text that ends comments and lines': object({
    'a*/\n"b\u2028': { description: 'src/**/*.ts */\r\nnext\u2028line', enum: ['*/', '\u2028', -1, { a: [] }] },
  }),
  'named and free keys': { ...object({ id: { type: 'number' } }), additionalProperties: { type: 'string' } },
}

const KEYWORDS =
  `type enum const properties required additionalProperties patternProperties items prefixItems anyOf oneOf
  allOf $ref $defs nullable default description title format minimum maxLength pattern a b __proto__`.split(/\s+/)
const WORDS = [
  'object',
  'array',
  'string',
  'integer',
  'a',
  'b',
  '#',
  '#/$defs/a',
  '#/properties/b',
  '#/%',
  '*/',
  'x\ny',
]

/** Schema keywords with values of any type, in any place. */
export const anySchema: fc.Arbitrary<JsonObject> = fc
  .letrec<{ value: unknown; schema: JsonObject }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(...WORDS, null, true, false, 0, -1.5),
      tie('schema'),
      fc.array(tie('value'), { maxLength: 3 }),
    ),
    schema: fc.dictionary(fc.constantFrom(...KEYWORDS), tie('value'), { maxKeys: 6 }),
  }))
  .schema.chain((schema) => fc.constantFrom(schema, { ...object({ a: schema, b: ref('a') }), $defs: { a: schema } }))
