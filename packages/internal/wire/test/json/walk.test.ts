import { countMembers, membersOf, scanJson, startsLikeJson, valueEnd } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const ODD = ['{', '}', '[', ']', '"', '\\', ':', ',', ' ', '\n', '-', '1', 'e', '.', '\uFEFF', '\u00A0', '\uD800', '\0']
const unit = fc.constantFrom(...ODD)

test('a walk over any text moves forward', () => {
  const property = fc.property(fc.constantFrom('[', '{'), fc.string({ unit, size: 'medium' }), (opening, rest) => {
    const text = opening + rest
    let last = 0
    for (const { start, end } of membersOf(text, 0)) {
      expect(start).toBeGreaterThan(last)
      expect(end).toBeGreaterThanOrEqual(start)
      last = start
    }
    for (let at = 0; at < text.length; at++) expect(valueEnd(text, at)).toBeGreaterThan(at)
  })
  fc.assert(property, { seed: 9, numRuns: 500 })
})

// Work that grew with the square of the length would not end within the test's limit.
test('half a megabyte of any short pattern is scanned to its end', () => {
  const property = fc.property(fc.string({ unit, minLength: 1, maxLength: 3 }), (pattern) => {
    const text = `[${pattern.repeat(500_000 / pattern.length)}`
    expect(scanJson(text).inexact.length).toBeLessThan(text.length)
    expect(countMembers(text, 0)).toBeLessThanOrEqual(text.length)
    expect(startsLikeJson(text)).toBe(startsLikeJson(text.slice(0, 200)))
  })
  fc.assert(property, { seed: 10, numRuns: 40, endOnFailure: true })
})
