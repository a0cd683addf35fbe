import fc from 'fast-check'

const ODD = [...'\uFEFF\u00A0\u2028\u2029\u200B\u202E\u3000\u0085\0\v\f\t\r\n “İ😀', '\uD800', '\r\n']

/** A fixed seed, so that a failure in CI can be run again. */
export const SEEDED = { seed: 20_270_102, numRuns: 400 }

/** Text made of a format's own pieces, and of characters that parsers disagree about. */
export const oddText = (pieces: string[]): fc.Arbitrary<string> =>
  fc.string({ unit: fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...pieces, ...ODD)), maxLength: 30 })

/** Long runs of each piece. A parser that takes quadratic time on one runs into the test's time limit. */
export const longRuns = (pieces: string[]): string[] =>
  [...pieces, ' ', '\n', '\u00A0'].map((piece) => piece.repeat(300_000 / piece.length))

export const JSON_PIECES: string[] = [...'{}[],:"\\-', '"a"', '{"a":', '[},', '1e999', 'null', '//', '/*', '*/', '\\u']
