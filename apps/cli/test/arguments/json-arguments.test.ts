import { reviveNumbers } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { markedObject } from '../../src/arguments/json-arguments.js'

test('comments, trailing commas and CRLF change no value', () => {
  const awkward = fc.string({ unit: fc.constantFrom(',', ']', '}', '"', '\\', '/', '*', ' ') })
  const objects = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue()), { minKeys: 1 })
  const holds = (object: object): void => {
    const plain = JSON.stringify(object, null, 1)
    const saved = `/* "a */${plain.replace(/\n(?= *[\]}])/g, ',\n').replaceAll('\n', ' // b",]\r\n')}`
    expect(reviveNumbers(markedObject(saved, 'file'))).toEqual(JSON.parse(plain))
  }
  fc.assert(fc.property(objects, holds), { seed: 1 })
})

test.each([
  ['', 'is empty'],
  ['[1]', 'must be a JSON object'],
  ['{\n“a”: 1}', 'line 2, column 1: invalid symbol at “ (U+201C)'],
  ['{query:React}', 'The shell may have taken its quotes'],
  ['// nothing', 'must be a JSON object'],
  ['{"a": 1}\n{"a": 2}', 'line 2, column 1'],
  ['{"a": 1,,}', 'column 9'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => markedObject(text, 'file')).toThrow(cause)
})
