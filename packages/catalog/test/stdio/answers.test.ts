import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AnswerMatcher } from '../../src/answer-matcher.js'
import { setUp } from '../remote/harness.js'
import { scriptedServer } from '../scripted-server.js'

const open = (quirk) => setUp().open(scriptedServer(quirk))
const answering = (text) => open(`const result = say('done'); on['tools/call'] = (id) => out(${text})`)

test.each([
  ['under a null id', `json({ id: null, result }) + '\\n'`],
  ['without an id', `json({ result }) + '\\n'`],
  ['over several lines', `json({ id, result }, 2) + '\\n'`],
  ['without "jsonrpc"', `JSON.stringify({ id, result }) + '\\n'`],
  ['in a batch', `'[' + json({ id, result }) + ']\\n'`],
  ['behind another message', `json({ method: 'notifications/other' }) + json({ id, result }) + '\\n'`],
  ['without a newline', 'json({ id, result })'],
  ['over several lines, without a last newline', 'json({ id, result }, 2)'],
])('an answer %s is delivered, each time', async (_, text) => {
  const catalog = answering(text)
  expect([await catalog.text('t'), await catalog.text('t')]).toEqual(['done', 'done'])
})

test.each([
  ['an error under a null id', `json({ id: null, error: { code: -32700, message: 'Parse error' } })`, 'Parse error'],
  ['an error that is a string', `json({ id, error: 'disk full' })`, 'disk full'],
  ['neither result nor error', 'json({ id })', 'has no result'],
  ['a raw line break in a string', `json({ id, result }).replace('done', 'do\\nne')`, 'not valid JSON'],
  ['half an answer', 'json({ id, result }).slice(0, -3)', 'not valid JSON'],
])('%s fails its call with the cause', async (_, text, cause) => {
  expect((await answering(`${text} + '\\n'`).failure('t')).message).toContain(cause)
})

test('a server that answers notifications under a null id loses no call by it', async () => {
  const catalog = open(`on.other = () => out(json({ id: null, error: { code: -32603, message: 'no id' } }) + '\\n')`)
  expect(await catalog.text('t')).toBe('done')
})

test('a handshake answered without "jsonrpc" and with "error": null is taken', async () => {
  const catalog = open(`const { initialize } = on
    on.initialize = (id) => out(JSON.stringify({ id, result: initialize(), error: null }, null, 1) + '\\n')`)
  expect(await catalog.text('t')).toBe('done')
})

test('calls to a server that has stopped reading are refused once 64 MiB wait for it', async () => {
  const catalog = open(`on['tools/call'] = () => (lines.pause(), setInterval(() => {}, 1000), say('done'))`)
  await catalog.text('t')
  const text = 'x'.repeat(10 * 2 ** 20)
  const refused = await Promise.race(Array.from({ length: 8 }, () => catalog.failure('t', { text })))
  expect(refused).toMatchObject({ ran: false, message: expect.stringContaining('64 MiB of its input unread') })
})

test('whichever answers lose their ids, each request ends once, and never with the result of another', () => {
  const fate = fc.record({ hasId: fc.boolean(), isCancelled: fc.boolean(), delay: fc.nat(6) })
  const property = fc.property(fc.array(fate, { maxLength: 8 }), (fates) => {
    const delivered = []
    const matcher = new AnswerMatcher((message) => delivered.push(message))
    const steps = fates.flatMap(({ hasId, isCancelled, delay }, id) => [
      { at: id, run: () => matcher.sent({ id, method: 'tools/call' }) },
      {
        at: id,
        run: () => isCancelled && matcher.sent({ method: 'notifications/cancelled', params: { requestId: id } }),
      },
      { at: id + delay, run: () => matcher.answered({ id: hasId ? id : null, result: { of: id } }) },
    ])
    for (const { run } of steps.sort((a, b) => a.at - b.at)) run()
    for (const { id, result } of delivered) expect(result?.of ?? id).toBe(id)
    for (const [id, { isCancelled }] of fates.entries()) {
      if (!isCancelled) expect(delivered.map((message) => message.id)).toContain(id)
    }
  })
  fc.assert(property, { seed: 11, numRuns: 2000 })
})
