// A parser that stalls runs into the time limit.
import { JSON_PIECES, longRuns, oddText, SEEDED } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { markLossyNumbers, parsesWithoutLoss } from '../src/worker/numbers.js'
import { functionSource, locate } from '../src/worker/source.js'

const CODE_PIECES = ['```', '```js\n', '\n```', '#!', '}\n', 'main();', 'await ', '(async () => {\n', '})();', ' a\n']
const PIECES = [...JSON_PIECES, ...CODE_PIECES, '1', '0', '1.', 'e', 'ReferenceError: ', 'script.js:', 'import ']

function parseInEveryWay(text: string): void {
  const lineCount = (code: string): number => code.split('\n').length
  expect(lineCount(functionSource(text))).toBeLessThanOrEqual(lineCount(text) + 1)
  locate({ code: text, inputs: undefined }, text, text)
  markLossyNumbers(`1234567890123456789${text}`)
  parsesWithoutLoss(text)
}

test('every parser ends on odd text', () => {
  fc.assert(fc.property(oddText(PIECES), parseInEveryWay), SEEDED)
})

test.each(['', '```js\n', '(async () => {\n', '}\nmain()', '.1'])(
  'each takes linear time on long runs after %j',
  (start) => {
    for (const run of longRuns(PIECES)) parseInEveryWay(`${start}${run}x`)
  },
)
