import fc from 'fast-check'
import { expect, test } from 'vitest'
import { chunkReader } from '../src/index.js'

test('any text gives the runs between its ASCII spaces and punctuation', () => {
  const read = chunkReader((chunk) => [chunk])
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(' ', '_', 'a', 'B', '7'), fc.string({ unit: 'grapheme' })) })
  const property = fc.property(text, (given) => {
    expect(read(given)).toEqual(given.match(/[A-Za-z0-9\x80-\uffff]+/g) ?? [])
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('each distinct chunk is asked for once', () => {
  const asked: string[] = []
  const read = chunkReader((chunk) => [asked.push(chunk)])
  expect(read('Aa BB Aa, BB')).toEqual([1, 2, 1, 2])
  expect(asked).toEqual(['Aa', 'BB'])
})
