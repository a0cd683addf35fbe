import { Readable } from 'node:stream'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readEvents } from '../../src/remote/bodies.js'

const LIMIT = 400
const sizeOf = (event) => Buffer.byteLength(event.replace(/\r?\n$/, '').replaceAll('\n', ''))

test('however events are spelt and cut, each gives its message, or the error for its size', async () => {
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
      const handlers = {
        message: (message) => heard.push(message),
        unreadable: ({ error }) => heard.push(error.message),
      }
      await readEvents({ headers: {}, body: Readable.from(chunks) }, handlers, LIMIT, position)
      expect(heard).toEqual(
        messages.map((message, id) =>
          sizeOf(events[id]) > LIMIT ? expect.stringContaining('over the limit') : message,
        ),
      )
      const last = events.findLastIndex((event) => sizeOf(event) <= LIMIT)
      expect(position.lastEventId).toBe(last === -1 ? undefined : `e${last}`)
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 300 })
})

test('no text on a stream keeps the next event from being read', async () => {
  const unit = fc.constantFrom(
    'data:',
    'id:',
    'event:',
    'retry:',
    '{',
    '"',
    ':',
    '\r',
    '\n',
    '\uFEFF',
    '\u2028',
    '\0',
    '9',
  )
  const message = { jsonrpc: '2.0', id: 1, result: {} }
  const property = fc.asyncProperty(fc.string({ unit }), fc.constantFrom(1, 300), async (text, times) => {
    const body = Readable.from([Buffer.from(`${text.repeat(times)}\n\ndata: ${JSON.stringify(message)}\n\n`)])
    const heard = []
    await readEvents({ headers: {}, body }, { message: (found) => heard.push(found) }, LIMIT)
    expect(heard).toEqual([message])
  })
  await fc.assert(property, { seed: 8, numRuns: 300 })
})
