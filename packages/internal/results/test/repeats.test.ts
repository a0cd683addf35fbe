import fc from 'fast-check'
import { expect, test } from 'vitest'
import { repeats } from '../src/json/repeats.js'

test.each([
  [{ 1: 'é', b: [1, null] }, '{"b": [1.0, null], "1": "\\u00e9"}\n', true],
  [{ result: [{ a: true }] }, '[{"a":true}]', true],
  [{ content: 'words' }, 'words', true],
  [{ a: 2 ** 53 }, '{"a":9007199254740993}', true],
  [{ a: 2 ** 60 }, '{"a":1152921504606847000}', false],
  [{ a: 1, b: 2 }, '{"a":1,"a":1}', false],
  [{ a: 1, b: 2 }, '{"a":1,"b":2} and more', false],
  [{ a: 1, b: 2 }, '{"a":1,"b":"2"}', false],
  [{ a: 1, b: 2 }, '{"a":1,"b\\', false],
])('%j repeats %s: %s', (structured, text, expected) => {
  expect(repeats(structured, text)).toBe(expected)
})

test('a value repeats its own JSON, and no other', () => {
  const value = fc.jsonValue().filter((json) => !/\d{16}|e\+/.test(JSON.stringify(json)))
  const property = fc.property(value, value, (a, b) => {
    const text = JSON.stringify([a], null, 1)
    expect(repeats([a], text)).toBe(true)
    expect(repeats([b], text)).toBe(JSON.stringify(a) === JSON.stringify(b))
  })
  fc.assert(property, { seed: 3, numRuns: 300 })
})
