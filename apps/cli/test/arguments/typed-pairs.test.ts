import { reviveNumbers, stringifyJson } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { typedPairs } from '../../src/arguments/typed-pairs.js'

function typed(schema: object, texts: string[]): string {
  const inputSchema = {
    properties: { x: schema },
    $defs: { count: { type: 'integer' }, loop: { $ref: '#/$defs/loop' } },
  }
  return stringifyJson(reviveNumbers(typedPairs(new Map([['x', texts]]), { name: 'tool', inputSchema }))).slice(5, -1)
}

const listOf = (type: string): object => ({ type: 'array', items: { type } })

test.each([
  [{ type: 'integer' }, ['9007199254740993'], '9007199254740993'],
  [{ type: 'integer' }, ['007'], '"007"'],
  [{ type: 'integer' }, [''], '""'],
  [{ type: 'boolean' }, ['false'], 'false'],
  [{ type: ['string', 'number'] }, ['1e5'], '"1e5"'],
  [{ type: ['number', 'null'] }, ['null'], 'null'],
  [{ enum: ['1', 2] }, ['1'], '"1"'],
  [{ enum: ['1', 2] }, ['2'], '2'],
  [{ $ref: '#/$defs/count' }, ['3'], '3'],
  [{ $ref: '#/$defs/loop' }, ['3'], '3'],
  [{ type: 'object' }, ['{"a":1.10}'], '{"a":1.10}'],
  [{}, ['word'], '"word"'],
  [listOf('string'), ['1'], '["1"]'],
  [listOf('string'), ['["a","b"]'], '["a","b"]'],
  [listOf('string'), ['[a,b]'], '"[a,b]"'],
  [listOf('number'), ['1', '2.50'], '[1,2.50]'],
  [{ anyOf: [listOf('string'), { type: 'null' }] }, ['a'], '["a"]'],
  [{ anyOf: [listOf('string'), { type: 'string' }] }, ['[draft] a'], '"[draft] a"'],
])('%j types %j as %s', (schema, texts, json) => {
  expect(typed(schema, texts)).toBe(json)
})

test('a string parameter gets the very text', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.json())
  fc.assert(
    fc.property(texts, (text) => JSON.parse(typed({ type: 'string' }, [text])) === text),
    { seed: 1 },
  )
})

test('a key that is no list cannot be given twice', () => {
  expect(() => typed({ type: 'string' }, ['a', 'b'])).toThrow('x is given 2 times')
})
