import { JSON_PIECES, longRuns, oddText, SEEDED } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { markedObject } from '../../src/arguments/json-arguments.js'
import { readArguments } from '../../src/arguments/read-arguments.js'
import { typedPairs } from '../../src/arguments/typed-pairs.js'

async function forAllText(check) {
  await fc.assert(fc.asyncProperty(oddText(JSON_PIECES), check), SEEDED)
  for (const text of longRuns(JSON_PIECES)) await check(text)
}

test('any text among the arguments leaves the others whole, or is refused as bad usage', () =>
  forAllText(async (text) => {
    for (const json of [
      `{"kept": true, "odd": ${text}}`,
      `{"kept": true, /*${text}*/}`,
      `{"kept": true,${text}"b": 1,}`,
    ]) {
      const outcome = await Promise.resolve(json)
        .then((text) => markedObject(text, 'it'))
        .then(
          ({ kept }) => kept,
          ({ code }) => code,
        )
      expect([true, 'BAD_USAGE']).toContain(outcome)
    }
  }))

test('any string arrives as it was given, beside a comment and a trailing comma, or as key=value', () =>
  forAllText(async (text) => {
    expect(markedObject(`{"a": ${JSON.stringify(text)}, // note\n}`, 'it')).toEqual({ a: text })
    const { pairs } = await readArguments([`a=${text}`], {})
    const inputSchema = { type: 'object', properties: { a: { type: 'string' } } }
    expect(typedPairs(pairs, { inputSchema })).toEqual({ a: text })
  }))
