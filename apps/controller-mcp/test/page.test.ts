import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PAGE_LENGTH, pageOf } from '../src/page.js'

test('the pages of any text fit in an answer, split no character, and add up to it', () => {
  const run = fc.tuple(fc.constantFrom('a', '"', '\0', '😀', 'line\n'), fc.nat(30_000))
  const property = fc.property(fc.array(run, { maxLength: 5 }), (runs) => {
    const whole = runs.map(([unit, count]) => unit.repeat(count)).join('')
    let joined = ''
    for (let page = { more: true }; page.more; joined += page.text) {
      page = pageOf(whole, page.cursor)
      expect([JSON.stringify(page.text).length <= PAGE_LENGTH, page.text.isWellFormed()]).toEqual([true, true])
    }
    expect(joined === whole).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})
