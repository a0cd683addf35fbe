import { once } from 'node:events'
import { Readable, Writable } from 'node:stream'
import { lineWriter, oversizedError, readLines } from '@sluice-mcp/wire'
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

test('written lines leave whole and in order, many to a write', async () => {
  const pieces = fc.array(fc.oneof({ weight: 30, arbitrary: fc.string() }, fc.constant('x'.repeat(70_000))), {
    maxLength: 3,
  })
  async function written(lines) {
    const writes = []
    const write = lineWriter(
      new Writable({ decodeStrings: false, write: (text, _, done) => done(void writes.push(text)) }),
    )
    for (const line of lines) write(line)
    await new Promise(setImmediate)
    return writes
  }
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 50, size: 'max' }), async (lines) => {
      expect((await written(lines)).join('') === lines.map((line) => `${line.join('')}\n`).join('')).toBe(true)
    }),
    { seed: 4 },
  )
  expect(await written(Array(32).fill(['{}']))).toHaveLength(3)
})
