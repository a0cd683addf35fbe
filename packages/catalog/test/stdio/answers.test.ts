import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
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
  ['an answer under a wrong id', `json({ id: 'other', result })`, 'under the id "other"'],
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
    const matcher = new AnswerMatcher({ deliver: (message) => delivered.push(message), warn() {} })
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

describe('with call 1 answered, a notification sent and call 2 waiting,', () => {
  const result = { content: [] }
  const error = { code: -32603, message: 'No such method' }

  function hear(...answers) {
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    const [delivered, warnings] = [[], []]
    const matcher = new AnswerMatcher({ deliver: (sent) => delivered.push(sent), warn: (text) => warnings.push(text) })
    matcher.sent({ id: 1, method: 'tools/call' })
    matcher.received({ id: 1, result })
    matcher.sent({ method: 'notifications/roots/list_changed' })
    matcher.sent({ id: 2, method: 'tools/call' })
    for (const answer of answers) matcher.received(answer)
    vi.runAllTimers()
    return { delivered: delivered.slice(1), warnings }
  }

  test("a result without an id is the call's", () => {
    expect(hear({ id: null, result }).delivered).toEqual([{ id: 2, result }])
  })

  test('a result under a wrong id fails the call, unless the right one follows', () => {
    expect(hear({ id: 7, result })).toMatchObject({
      delivered: [{ id: 2, error: { message: expect.stringContaining('id 7') } }],
      warnings: [expect.stringContaining('no request has')],
    })
    expect(hear({ id: 7, result: { other: true } }, { id: 2, result }).delivered).toEqual([{ id: 2, result }])
  })

  test.each([
    { id: null, error },
    { id: 0, error },
    { id: null, result: {} },
    { id: 1, result },
  ])('%j leaves the call running, with a warning', (answer) => {
    expect(hear(answer)).toEqual({ delivered: [], warnings: [expect.any(String)] })
  })
})
