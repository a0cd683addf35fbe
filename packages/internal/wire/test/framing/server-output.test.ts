import { PassThrough } from 'node:stream'
import { decodeMessage, encodeMessage, oversizedError, readServerOutput, splitMessages } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'

function reading(maxBytes = 10_000) {
  vi.useFakeTimers()
  const output = new PassThrough()
  const heard = []
  const unreadable = ({ id }) => heard.push(`unreadable ${id}`)
  readServerOutput(output, { message: (message) => heard.push(message), unreadable }, maxBytes)
  return { heard, write: (bytes) => output.emit('data', Buffer.from(bytes)) }
}

afterEach(() => vi.useRealTimers())

const ODD = ['{', '}', '[', ']', '"', '\\', ':', ',', ' ', '\n', '\r', '\uFEFF', '\u00A0', '\u2028', '\0', '😀', '1']
const WORDS = ['{"jsonrpc"', '"id":', '"result":', '"error":', '"method":', 'null']
const oddText = fc.string({ unit: fc.constantFrom(...ODD, ...WORDS), maxLength: 60, size: 'max' })
const answer = (id, text = 'x') => ({ jsonrpc: '2.0', id, result: { text, list: [{ id: 7 }] } })

test('messages are found however they are laid out, cut and mixed with a log', () => {
  const layout = fc.record({
    text: oddText,
    indent: fc.nat(2),
    isBatch: fc.boolean(),
    isBare: fc.boolean(),
    before: fc.constantFrom(
      '',
      '\uFEFF',
      'Ready "now',
      'config {\n',
      '{"level":30,"id":1,"error":"x"}\n',
      '{ a: 1 }\n',
    ),
    after: fc.constantFrom('\n', '\r\n', ''),
  })
  const property = fc.property(fc.array(layout), fc.integer({ min: 1, max: 300 }), (layouts, cut) => {
    const parts = layouts.map(({ text, indent, isBatch, isBare, before, after }, id) => {
      const message = { ...answer(id, text), ...(isBare && { jsonrpc: undefined }) }
      return before + JSON.stringify(isBatch ? [message] : message, null, indent) + after
    })
    const bytes = Buffer.from(`${parts.join('')}\n`)
    const { heard, write } = reading()
    for (let at = 0; at < bytes.length; at += cut) write(bytes.subarray(at, at + cut))
    expect(heard).toEqual(layouts.map(({ text }, id) => answer(id, text)))
  })
  fc.assert(property, { seed: 5, numRuns: 500 })
})

test('no text keeps the message on the next line from being read', () => {
  const property = fc.property(oddText, (text) => {
    const { heard, write } = reading()
    write(`${text}\n${JSON.stringify(answer(1))}\n`)
    expect(heard.at(-1)).toEqual(answer(1))
  })
  fc.assert(property, { seed: 6, numRuns: 2000 })
})

// Work that grew with the square of the length would not end within the test's limit.
test('half a megabyte of any short pattern is read to its end', () => {
  const pattern = fc.string({ unit: fc.constantFrom(...ODD), minLength: 1, maxLength: 3 })
  const property = fc.property(pattern, (unit) => {
    const text = `{"a":${unit.repeat(500_000 / unit.length)}`
    const heard = []
    splitMessages(`${text}\n${JSON.stringify(answer(1))}`, { message: (message) => heard.push(message) })
    expect(heard).toEqual([answer(1)])
    expect(decodeMessage(text)).toBeUndefined()
    expect(oversizedError(text, text, 1).id).toBe(null)
  })
  fc.assert(property, { seed: 8, numRuns: 25, endOnFailure: true })
})

test('an answer that is cut short fails, and the one behind it on the line is read', () => {
  const { heard, write } = reading()
  write(`${JSON.stringify(answer(1)).slice(0, 40)}${JSON.stringify(answer(2))}\n`)
  vi.advanceTimersByTime(4000)
  expect(heard).toEqual(['unreadable 1', answer(2)])
})

test.each([
  ['one long line', answer(1, 'x'.repeat(5000))],
  ['many lines', answer(1, Array(5000).fill(0))],
])('an indented answer that is over the limit by %s fails under its id', (_, large) => {
  const { heard, write } = reading(1000)
  write(`${JSON.stringify(large, null, 1)}\n${JSON.stringify(answer(2))}\n`)
  expect(heard).toEqual(['unreadable 1', answer(2)])
})

test('a pause in the middle of a line is waited out for a minute', () => {
  const { heard, write } = reading()
  const text = JSON.stringify(answer(1))
  write(text.slice(0, -1))
  vi.advanceTimersByTime(59_000)
  write(`}\n${text.slice(0, -1)}`)
  vi.advanceTimersByTime(61_000)
  expect(heard).toEqual([answer(1), 'unreadable 1'])
})

test('a byte order mark before a message is ignored', () => {
  expect(decodeMessage('\uFEFF{"jsonrpc":"2.0","method":"ping"}\r')).toEqual({ jsonrpc: '2.0', method: 'ping' })
})

test('a result that came over several lines leaves on one, with its digits', () => {
  const { heard, write } = reading()
  write('{\r\n"id":1,"result":{\r"n":9007199254740993\n}}\n')
  expect(encodeMessage(heard[0]).join('')).toBe('{"jsonrpc":"2.0","id":1,"result":{ "n":9007199254740993 }}')
})
