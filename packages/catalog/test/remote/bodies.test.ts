import { Readable } from 'node:stream'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readEvents } from '../../src/remote/bodies.js'

const LIMIT = 400

test('however events are spelt and cut, each gives its message, or the error for its size under its id', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), { maxLength: 6 })
  const spelling = fc.record({
    eol: fc.constantFrom('\n', '\r\n'),
    field: fc.constantFrom('data:', 'data: '),
    indent: fc.nat(1),
  })
  const property = fc.asyncProperty(
    texts,
    spelling,
    fc.integer({ min: 1, max: 900 }),
    async (sent, { eol, field, indent }, cut) => {
      const messages = sent.map((text, id) => ({ jsonrpc: '2.0', id, result: { text } }))
      const lines = messages.map((message) => JSON.stringify(message, null, indent).split('\n'))
      const events = lines.map((data, id) =>
        [': comment', `id: e${id}`, ...data.map((line) => field + line), '', ''].join(eol),
      )
      const bytes = Buffer.from(events.join(''))
      const chunks = Array.from({ length: Math.ceil(bytes.length / cut) }, (_, at) =>
        bytes.subarray(at * cut, (at + 1) * cut),
      )
      const [heard, position] = [[], {}]
      const handlers = { message: (message) => heard.push(message), oversized: ({ id }) => heard.push(id) }
      await readEvents({ body: Readable.from(chunks) }, handlers, LIMIT, position)
      expect(heard).toEqual(
        messages.map((message, id) => (Buffer.byteLength(lines[id].join('')) > LIMIT ? id : message)),
      )
      expect(position.lastEventId).toBe(sent.length > 0 ? `e${sent.length - 1}` : undefined)
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 300 })
})
