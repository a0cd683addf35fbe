import { expect, test } from 'vitest'
import { describeTool, type JsonObject, parseJson, signature, typeDeclarations } from '../../src/index.js'
import { object, tool } from './tool.js'

test('a description holds annotations, all the text, every constraint and the output type', () => {
  const inputSchema = object(
    {
      code: { type: 'string', title: 'Code', description: 'Product code.\nUpper case.', pattern: '^[A-Z]+$' },
      sizes: { type: 'array', uniqueItems: true, items: { type: 'number', multipleOf: 5, description: 'In mm' } },
      ship: {
        ...object({ fast: { type: 'boolean', default: false, description: 'By air' } }),
        description: 'Delivery',
      },
    },
    'code',
  )
  const definition = {
    description: 'Orders a product.\n\nCannot be undone.',
    annotations: { destructiveHint: true, openWorldHint: false },
    inputSchema,
    outputSchema: object({ id: { type: 'integer' } }, 'id'),
  }
  expect(describeTool(tool('shop/order', definition))).toBe(`shop/order [destructive, not open-world]
Orders a product.

Cannot be undone.
args: {
 code: string // Product code.
 // Upper case. @pattern ^[A-Z]+$
 sizes?: (number /* In mm @multipleOf 5 */)[] // @uniqueItems
 ship?: { // Delivery
  fast?: boolean = false // By air
 }
}
returns: {id: int}`)
})

test('a shared or recursive definition is written once, and an unused one not at all', () => {
  const node = { $ref: '#/$defs/node' }
  const inputSchema = { ...object({ from: node, to: node }), $defs: { node: object({ parent: node }), unused: {} } }
  expect(describeTool(tool('s/t', { inputSchema }))).toBe(
    's/t\nargs: {from?: Node, to?: Node}\ntype Node = {parent?: Node}',
  )
})

test('a reference that leads nowhere is shown', () => {
  expect(describeTool(tool('s/t', { inputSchema: object({ x: { $ref: 'other.json' } }) }))).toContain(
    'x?: any // @$ref "other.json"',
  )
})

test('integers past 2^53 keep every digit', () => {
  const properties = `{"a":{"enum":[9007199254740993,9007199254740992],"default":9007199254740993},
    "b":{"const":-9007199254740995},"c":{"default":[18446744073709551615]}}`
  const large = tool('db/get', { inputSchema: object(parseJson(properties) as JsonObject) })
  const fields =
    'a?: 9007199254740993|9007199254740992 = 9007199254740993, b?: -9007199254740995, c?: any = [18446744073709551615]'
  expect(signature(large.definition)).toBe(`(${fields})`)
  expect(describeTool(large)).toContain(fields)
  expect(typeDeclarations([large])).toContain('@default 9007199254740993')
})
