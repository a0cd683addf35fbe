import { once } from 'node:events'
import { Readable } from 'node:stream'
import { oversizedError, readLines } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'

async function read(text, chunkSize, maxBytes) {
  const bytes = Buffer.from(text)
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, at) =>
    bytes.subarray(at * chunkSize, (at + 1) * chunkSize),
  )
  const input = Readable.from(chunks)
  const seen = []
  readLines(
    input,
    { line: (line) => seen.push(line), oversized: (head, tail) => seen.push(oversizedError(head, tail, maxBytes).id) },
    maxBytes,
  )
  await once(input, 'end')
  return seen
}

test('lines are the same however the bytes are cut', async () => {
  const line = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\n'))
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 40 }), async (lines, chunkSize) => {
      expect(await read(lines.map((text) => `${text}\n`).join(''), chunkSize)).toEqual(lines)
    }),
    { seed: 3 },
  )
})

test.each([7, 500, 100_000])(
  'a line over the limit gives its id, and the next is read (chunks of %i)',
  async (chunkSize) => {
    const result = `"result":{"id":99,"text":"${'x'.repeat(5000)}","more":{"id":98}}`
    const text = `{"jsonrpc":"2.0","id":1,${result}}\n{${result},"jsonrpc":"2.0","id":"two"}\r\nnext`
    expect(await read(text, chunkSize, 1000)).toEqual([1, 'two', 'next'])
  },
)
