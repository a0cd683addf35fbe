import { decodeMessage, encodeMessage, parseJson, stringifyJson, withMembers } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const number = fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,22})?([eE][+-]?\d{1,3})?$/)
const string = fc
  .oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\\', '\\"', '1.10', '"}]'))
  .map((text) => JSON.stringify(text))
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(tie('array'), tie('object')),
  value: fc.oneof({ depthSize: 'small' }, number, string, fc.constantFrom('true', 'null'), tie('json')),
  array: fc.array(tie('value'), { maxLength: 4 }).map((items) => `[${items}]`),
  object: fc.array(tie('value'), { maxLength: 4 }).map((items) => `{${items.map((item, at) => `"k${at}":${item}`)}}`),
}))

test('any JSON comes back with every digit, and reads as JSON.parse reads it', () => {
  fc.assert(
    fc.property(json, (text) => {
      expect(stringifyJson(parseJson(text))).toBe(text)
      expect(parseJson(text)).toEqual(JSON.parse(text))
    }),
    { seed: 11, numRuns: 1000 },
  )
})

test('a number that was changed is written as it now is', () => {
  const value = parseJson('{"a":1.10,"b":1.10,"__proto__":1.10}')
  value.a = 2
  expect(stringifyJson(value)).toBe('{"a":2,"b":1.10,"__proto__":1.10}')
})

test('a result that passes through leaves as the text that it came as', () => {
  const source = '{ "2":1, "1":"\\u00e9", "n":9007199254740993 }'
  const { result } = decodeMessage(`{"result":${source},"jsonrpc":"2.0","id":5}`)
  expect(encodeMessage({ jsonrpc: '2.0', id: 'x', result }).join('')).toBe(
    `{"jsonrpc":"2.0","id":"x","result":${source}}`,
  )
})

test("a request's arguments keep every digit, however they are spaced", () => {
  fc.assert(
    fc.property(fc.oneof(json, number), fc.constantFrom('', ' ', '\t '), (text, gap) => {
      const line = (gap) => `{"jsonrpc":"2.0","method":"m","params":{"a":${gap}${text}}}`
      expect(encodeMessage(decodeMessage(line(gap))).join('')).toBe(line(''))
    }),
    { seed: 12, numRuns: 1000 },
  )
})

test.each([
  ['{ "2":1, "1":1.10 }', '{ "2":1, "1":1.10 ,"new":true}'],
  ['{ }', '{"new":true}'],
  ['{"new":false, "n":1.10}', '{"new":true,"n":1.10}'],
])('a member added to the result %s leaves the others as they came', (source, expected) => {
  const { result } = decodeMessage(`{"jsonrpc":"2.0","id":5,"result":${source}}`)
  const line = encodeMessage({ jsonrpc: '2.0', id: 5, result: withMembers(result, { new: true }) }).join('')
  expect(line).toBe(`{"jsonrpc":"2.0","id":5,"result":${expected}}`)
})
