import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cutJson } from '../../../src/delegate/report/cut-json.js'

function isStartOf(part: unknown, whole: unknown): boolean {
  if (typeof part === 'string')
    return part === whole || (part.endsWith('…') && `${whole}`.startsWith(part.slice(0, -1)))
  if (typeof part !== 'object' || part === null) return part === whole
  const members = new Map(Object.entries(whole as object))
  return Object.entries(part).every(([key, member]) => isStartOf(member, members.get(key)))
}

test('any JSON is cut to valid JSON within the limit, which says nothing that the whole does not', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.integer({ min: 10, max: 120 }), (value, max) => {
      const json = JSON.stringify([value, '"\\\n\u0001😀'.repeat(9)])
      const cut = cutJson(json, max)
      expect(cut.length).toBeLessThanOrEqual(max)
      expect(cut).not.toMatch(/\p{Surrogate}/u)
      expect(isStartOf(JSON.parse(cut), JSON.parse(json))).toBe(true)
    }),
    { seed: 6, numRuns: 1000 },
  )
})

test.each([
  ['{"a":1.10}', '{"a":1.10}'],
  ['"a long, long text"', '"a long, long…"'],
  ['[1,9007199254740993]', '[1]'],
  ['{"a":[1],"a long key":2}', '{"a":[1]}'],
  ['{"a":"a long, long text"}', '{"a":"a long…"}'],
  ['12345678901234567890', 'null'],
])('%s in 15 characters is %s', (json, expected) => {
  expect(cutJson(json, 15)).toBe(expected)
})
