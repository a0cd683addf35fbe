import { once } from 'node:events'
import { parseJson, stringifyJson } from '@sluice-mcp/catalog'
import { describe, expect, test } from 'vitest'
import { callsTo, JSON_TYPE, KINDS, raw, STREAM_TYPE, serve, setUp } from './harness.js'

describe.each(KINDS)('a %s server', (kind) => {
  test('is found from its URL alone, gets the headers on every request, and has no session left after close', async () => {
    const server = await serve({ kind })
    const catalog = setUp().open({ url: server.url, headers: { 'X-Team': 'blue' } })
    expect(await catalog.text('echo', { word: 'chào' })).toBe('{"word":"chào"}')
    expect(catalog.upstream('a').listing.generation).toBe(kind === '2026' ? '2026' : '2025')
    expect(server.sessions.size).toBe(kind === '2026' ? 0 : 1)
    await catalog.close()
    await expect.poll(() => server.sessions.size).toBe(0)
    expect(new Set(server.requests.map(({ headers }) => headers['x-team']))).toEqual(new Set(['blue']))
  })

  test('hears of a cancellation, and the stream of that call is let go', async () => {
    const heard = []
    const wait = (_, { signal }) => once(signal, 'abort').then(() => heard.push('cancelled'))
    const intercept = ({ message }, response) =>
      void (message?.method === 'tools/call' && response.on('close', () => heard.push('closed')))
    const server = await serve({ kind, tools: { wait }, intercept })
    const abort = new AbortController()
    const failure = setUp().open({ url: server.url }).failure('wait', {}, { signal: abort.signal })
    await expect.poll(() => server.ran).toEqual(['wait'])
    abort.abort()
    expect((await failure).code).toBe('NO_ANSWER')
    await expect.poll(() => heard.sort()).toEqual(['cancelled', 'closed'])
  })

  test('gets every digit of an argument', async () => {
    const server = await serve({ kind })
    await setUp().open({ url: server.url }).text('echo', parseJson('{"id":9007199254740993,"price":1.10}'))
    expect(callsTo(server, 'echo')[0].body).toContain('{"id":9007199254740993,"price":1.10}')
  })

  test('passes a 12 MB result, and one over the limit fails that call alone', async () => {
    const server = await serve({ kind, tools: { big: ({ size }) => 'x'.repeat(size) } })
    const catalog = setUp().open({ url: server.url, maxMessageBytes: 13 * 2 ** 20 })
    expect((await catalog.text('big', { size: 12e6 })).length).toBe(12e6)
    expect((await catalog.failure('big', { size: 14e6 })).message).toContain('over the limit of 13 MiB')
    expect(await catalog.text('big', { size: 1 })).toBe('x')
    expect(server.requests.filter(({ message }) => message?.method === 'tools/list')).toHaveLength(1)
  })

  test('announces a change of its tools', async () => {
    const tools = { echo() {} }
    const server = await serve({ kind, tools })
    const catalog = setUp().open({ url: server.url })
    await catalog.text('echo')
    tools.added = () => {}
    await expect.poll(() => server.toolsChanged() ?? catalog.names()).toEqual(['echo', 'added'])
  })
})

test.each(['sessions', 'sse', '2026'])('progress of a %s server reaches the caller', async (kind) => {
  const count = (_, { progress }) => progress(1).then(() => progress(2))
  const server = await serve({ kind, tools: { count } })
  const seen = []
  await setUp()
    .open({ url: server.url })
    .text('count', {}, { onProgress: ({ progress }) => seen.push(progress) })
  expect(seen).toEqual([1, 2])
})

test('an SSE server that opens its stream for any method is found without a wait', async () => {
  const intercept = ({ method, url }, response) =>
    method === 'POST' && url === '/mcp' && response.writeHead(200, STREAM_TYPE).write('event: endpoint\ndata: /x\n\n')
  const server = await serve({ kind: 'sse', intercept })
  expect(await setUp().open({ url: server.url }).text('echo')).toBe('{}')
})

test('a named type is not guessed at', async () => {
  const server = await serve({ kind: 'sse' })
  const { open } = setUp()
  expect((await open({ type: 'http', url: server.url }).failure('echo')).message).toContain('HTTP 404')
  expect(await open({ type: 'sse', url: server.url }).text('echo')).toBe('{}')
})

const pretty = (id) => `{\r\n"jsonrpc":"2.0","id":${id},"result":{\r\n"structuredContent":{"n":9007199254740993}\r\n}}`
test.each([
  ['indented JSON with a byte order mark', JSON_TYPE, (id) => `\uFEFF${pretty(id)}`],
  ['a batch', JSON_TYPE, (id) => `[{"jsonrpc":"2.0","method":"notifications/other"},${pretty(id)}]`],
  [
    'an event of several lines',
    STREAM_TYPE,
    (id) => `: hello\r\n\r\n${pretty(id).replace(/^(?=.)/gm, 'data:')}\r\n\r\n`,
  ],
  ['an event without its blank line', STREAM_TYPE, (id) => `data: ${pretty(id).replace(/\s/g, '')}`],
])('a result sent as %s keeps its digits', async (_, type, body) => {
  const server = await serve({
    kind: 'sessions',
    ...raw((response, id) => response.writeHead(200, type).end(body(id))),
  })
  const result = await setUp().open({ url: server.url }).call('a/raw')
  expect(stringifyJson(result)).toContain('"n":9007199254740993')
})

test('arguments marked x-mcp-header are mirrored, and a tool that marks one wrongly is left out', async () => {
  const marked = (type, name) => ({ type, 'x-mcp-header': name })
  const schemas = {
    good: {
      properties: { region: marked('string', 'Region'), page: { properties: { size: marked('integer', 'Size') } } },
    },
    bad: { properties: { list: { items: marked('string', 'Item') } } },
  }
  const server = await serve({ kind: '2026', tools: { good() {}, bad() {} }, schemas })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('good', { region: 'a\r\nX-Evil: 1', page: { size: 5 } })
  expect(callsTo(server, 'good')[0].headers).toMatchObject({
    'mcp-name': 'good',
    'mcp-param-region': `=?base64?${btoa('a\r\nX-Evil: 1')}?=`,
    'mcp-param-size': '5',
  })
  expect(catalog.upstream('a').listing.skipped).toEqual(['bad'])
})
