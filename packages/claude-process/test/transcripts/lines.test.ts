import { createSandbox } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { linesBackward, linesForward, withFile } from '../../src/transcripts/lines.js'
import { mayBeMessage } from '../../src/transcripts/record.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)

test('both directions give the lines of the file, wherever the chunks fall', async () => {
  const line = fc.tuple(fc.constantFrom('a', 'ự', 'skip'), fc.constantFrom(0, 1, 1023, 4094, 4095, 4096, 70_000))
  const property = fc.asyncProperty(fc.array(line, { minLength: 1 }), async (specs) => {
    const lines = specs.map(([unit, count]) => unit.repeat(count))
    const text = lines.join('\n')
    await withFile({ path: sandbox.write('lines', text), bytes: Buffer.byteLength(text) }, (file) => {
      const forward = linesForward(file, (start) => start.toString('utf8', 0, 4) !== 'skip')
      expect(Array.from(forward, String)).toEqual(lines.filter((one) => !one.startsWith('skip')))
      expect(Array.from(linesBackward(file), ({ bytes }) => String(bytes)).reverse()).toEqual(lines)
    })
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test('no start of a message is taken for something else', () => {
  const line = Buffer.from(
    '{"parentUuid":"a","isSidechain":false,"attachment":{"type":"queued_command","prompt":"hi"}}',
  )
  for (let length = 0; length <= line.length; length++) expect(mayBeMessage(line.subarray(0, length))).toBe(true)
  expect(mayBeMessage(Buffer.from(line.toString().replace('queued_command', 'date')))).toBe(false)
})
