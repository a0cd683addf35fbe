import { parseJson, stringifyJson } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkArguments } from '../../src/call/check-arguments.js'

const check = (schema, args) =>
  checkArguments(
    { id: 's/t', server: 's', definition: { name: 't', inputSchema: { type: 'object', ...schema } } },
    args,
  )
const checkValue = (schema, value) => check({ properties: { 'a/b ~%': schema } }, { 'a/b ~%': value })['a/b ~%']
const numbers = { type: 'array', items: { type: 'integer' } }

test.each([
  [{ type: 'integer' }, '5', 5],
  [{ type: 'number' }, ' -1.5 ', -1.5],
  [{ type: 'boolean' }, 'false', false],
  [{ enum: [1, 2] }, '2', 2],
  [{ anyOf: [{ type: 'integer' }, { type: 'null' }] }, '7', 7],
  [numbers, '["1", 2]', [1, 2]],
  [{ type: 'object', properties: { ids: numbers } }, '{"ids":"[3]"}', { ids: [3] }],
  [{ type: 'string' }, '["5"]', '["5"]'],
  [{ type: ['integer', 'string'] }, '5', '5'],
  [{}, 'true', 'true'],
  [{ type: 'string' }, null, null],
])('for %j, %j is sent as %j', (schema, given, sent) => {
  expect(checkValue(schema, given)).toEqual(sent)
})

test.each([
  [{ type: 'integer' }, '007', 'expected integer, got string'],
  [{ type: 'integer' }, '1.5', 'expected integer'],
  [{ type: 'integer' }, 'null', 'expected integer, got string'],
  [{ type: 'integer', maximum: 3 }, '5', '3'],
  [numbers, [null], 'expected integer, got null'],
  [{ type: 'string', enum: ['a'] }, 'b', 'expected ["a"]'],
])('for %j, %j is refused', (schema, given, message) => {
  expect(() => checkValue(schema, given)).toThrow(message)
})

test('null is no value for a required argument', () => {
  expect(() => check({ properties: { a: { type: 'string' } }, required: ['a'] }, { a: null })).toThrow('a is missing')
})

test("mending keeps every digit, and leaves the caller's object alone", () => {
  const given = parseJson('{"id":"9007199254740993","other":9007199254740995}')
  const sent = check({ properties: { id: { type: 'integer' } } }, given)
  expect(stringifyJson(sent)).toBe('{"id":9007199254740993,"other":9007199254740995}')
  expect(given.id).toBe('9007199254740993')
})

const closed = (name) => ({ type: 'object', properties: { [name]: {} }, additionalProperties: false })

test.each([
  [{ type: 'array', items: { type: 'string' }, enum: ['name', 'date'] }, ['date']],
  [{ type: 'integer', enum: ['1', '2'] }, 1],
  [{ type: 'integer', enum: [1, 'auto'] }, 'auto'],
  [{ type: 'boolean', const: 'true' }, true],
  [{ type: 'string', enum: [] }, 'any'],
  [{ type: 'string', enum: ['a'], minLength: 2 }, 'a'],
  [{ type: 'integer', minimum: 1, maximum: 0 }, 5],
  [{ type: 'integer', minimum: 0.2, maximum: 0.8 }, 1],
  [{ type: 'array', minItems: 2, maxItems: 1 }, [1]],
  [{ type: [] }, 1],
  [{ anyOf: [] }, 1],
  [{ type: 'string', anyOf: [{ type: 'integer' }] }, 1],
  [{ allOf: [{ type: 'string' }, { type: 'integer' }] }, 1],
  [{ allOf: [closed('a'), closed('b')] }, { a: 1, b: 2 }],
  [{ additionalProperties: false, anyOf: [closed('a'), closed('b')] }, { a: 1 }],
  [{ ...closed('a'), required: ['b'] }, { b: 1 }],
])('the rule %j, which nothing can meet, is left to the server', (schema, value) => {
  expect(checkValue(schema, value)).toEqual(value)
})

test('whatever is quoted is sent as it would have been without the quotes', () => {
  const typed = fc.oneof(
    fc.tuple(fc.constant('integer'), fc.integer()),
    fc.tuple(fc.constant('boolean'), fc.boolean()),
    fc.tuple(fc.constant('array'), fc.array(fc.string({ unit: 'binary' }))),
  )
  const property = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), typed, (key, [type, value]) => {
    const sent = check({ properties: { [key]: { type } } }, { [key]: JSON.stringify(value) })
    expect(Object.entries(sent)).toEqual([[key, value]])
  })
  fc.assert(property, { seed: 1 })
})

const cell = (kind, type) => ({
  type: 'object',
  properties: { kind: { const: kind }, row: { type: 'integer' }, value: { type } },
  required: ['row', 'value'],
  additionalProperties: false,
})
const cells = { type: 'array', items: { anyOf: [{ type: 'null' }, cell('number', 'number'), cell('text', 'string')] } }

test('in a union, only what the likeliest branch refuses is mended', () => {
  const given = [
    { row: '1', value: '1.10' },
    { kind: 'text', row: '2', value: '90210' },
    { kind: 'number', row: 3, value: '5' },
  ]
  expect(checkValue(cells, given)).toEqual([
    { row: 1, value: '1.10' },
    { kind: 'text', row: 2, value: '90210' },
    { kind: 'number', row: 3, value: 5 },
  ])
})

test("in a union, only the likeliest branch's faults are reported", () => {
  const given = [{ kind: 'text', value: '90210', colour: 'red' }]
  expect(() => check({ properties: { cells } }, { cells: given })).toThrow(
    'Not run: cells[0].row is missing; cells[0].colour is not a parameter.',
  )
})
