import fc from 'fast-check'
import { expect, test } from 'vitest'
import { globsOfRegex, matchesGlob, remainders } from '../src/rules/glob.js'

const textOf = (...units: string[]): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 6 })
const settings = { seed: 3, numRuns: 3000 }

test('what remains of a pattern matches the rest of exactly the names that it matches', () => {
  const matches = (glob: string, text: string): boolean => new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(text)
  fc.assert(
    fc.property(textOf('a', '_', '*'), textOf('a', '_'), textOf('a', '_'), (glob, start, rest) => {
      expect(remainders(glob, start).some((left) => matches(left, rest))).toBe(matches(glob, start + rest))
    }),
    settings,
  )
})

test("the globs of a hook's matcher miss no name that it matches", () => {
  const source = textOf('a', 'b', '.', '.*', 'a+', 'b?', '[ab]', '\\w', '(a|b)', '(?:ab)*', '(a(b|))', '(?!a)', '|')
  fc.assert(
    fc.property(source, fc.constantFrom('', '$'), textOf('a', 'b'), (start, end, name) => {
      if (!new RegExp(`^(?:${start}${end})`).test(name)) return
      expect(globsOfRegex(start + end).some((glob) => matchesGlob(glob, name))).toBe(true)
    }),
    settings,
  )
})
