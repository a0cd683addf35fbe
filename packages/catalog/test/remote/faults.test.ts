import { once } from 'node:events'
import { listenOnLoopback } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { callsTo, isCall, JSON_TYPE, KINDS, owned, raw, STREAM_TYPE, serve, setUp } from './harness.js'

const portOf = ({ url }) => Number(new URL(url).port)
const error = (id, code, message) => JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })

test.each(['sessions', 'json', 'sse'])('after a %s session expires, calls in parallel each run once', async (kind) => {
  const server = await serve({ kind })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  const texts = await Promise.all([1, 2, 3, 4, 5].map((n) => catalog.text('echo', { n })))
  expect(texts).toEqual([1, 2, 3, 4, 5].map((n) => `{"n":${n}}`))
  expect(server.ran).toHaveLength(6)
  expect(server.sessions.size).toBe(1)
})

test('a server that reports a lost session with 400, as the SDK examples do, is reconnected to', async () => {
  const intercept = ({ headers, message }, response) =>
    headers['mcp-session-id'] &&
    !server.sessions.has(headers['mcp-session-id']) &&
    response.writeHead(400, JSON_TYPE).end(error(message?.id, -32000, 'Bad Request: No valid session ID provided'))
  const server = await serve({ kind: 'sessions', intercept })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  expect(await catalog.text('echo')).toBe('{}')
})

test('a call that is turned away in each new session is sent twice at most', async () => {
  const server = await serve({ kind: 'sessions', ...raw((response) => response.writeHead(404).end()) })
  expect(await setUp().open({ url: server.url }).failure('raw')).toMatchObject({ code: 'UNREACHABLE', ran: false })
  expect(callsTo(server, 'raw')).toHaveLength(2)
})

test.each(KINDS)(
  'a %s server that dies in a call, stays down and comes back never gets that call again',
  async (kind) => {
    const first = await serve({ kind, tools: { echo() {}, wait: (_, { signal }) => once(signal, 'abort') } })
    const catalog = setUp().open({ url: first.url })
    const failure = catalog.failure('wait')
    await expect.poll(() => first.ran).toEqual(['wait'])
    await first.close()
    expect(await failure).toMatchObject({
      code: 'NO_ANSWER',
      message: expect.stringContaining('may or may not have run'),
    })
    await expect
      .poll(() => catalog.failure('echo'))
      .toMatchObject({ ran: false, message: expect.stringContaining('ECONNREFUSED') })
    const second = await serve({ kind, port: portOf(first) })
    await expect.poll(() => catalog.text('echo')).toBe('{}')
    expect(callsTo(second, 'wait')).toEqual([])
  },
)

test.each([
  ['sessions', '2026'],
  ['2026', 'sessions'],
])('a %s server that is replaced by a %s one is reached again', async (before, after) => {
  const first = await serve({ kind: before })
  const catalog = setUp().open({ url: first.url })
  await catalog.text('echo')
  await first.close()
  await serve({ kind: after, port: portOf(first) })
  await expect.poll(() => catalog.text('echo')).toBe('{}')
})

test('what a 2026 server changed across a restart is listed without a call', async () => {
  const first = await serve({ kind: '2026' })
  const catalog = setUp().open({ url: first.url })
  await catalog.text('echo')
  await first.close()
  await serve({ kind: '2026', port: portOf(first), tools: { other() {} } })
  await expect.poll(() => catalog.names()).toEqual(['other'])
})

test.each([
  ['a stream that just ends', 'NO_ANSWER', /without an answer/, (r) => r.writeHead(200, STREAM_TYPE).end(': bye\n\n')],
  ['half an event', 'NO_ANSWER', /without an answer/, (r) => r.writeHead(200, STREAM_TYPE).end('data: {"jsonrpc"')],
  ['a cut connection', 'NO_ANSWER', /connection broke/, (r) => r.destroy()],
  ['an empty 202', 'NO_ANSWER', /HTTP 202/, (r) => r.writeHead(202).end()],
  ['a web page', 'NO_ANSWER', /a web page/, (r) => r.writeHead(200, { 'content-type': 'text/html' }).end('<p>')],
  ["a proxy's 504", 'NO_ANSWER', /HTTP 504/, (r) => r.writeHead(504).end('session timed out')],
  [
    '429',
    'UNREACHABLE',
    /429.*Retry-After: 7.*slow down/,
    (r) => r.writeHead(429, { 'retry-after': 7 }).end('slow down'),
  ],
  [
    'its own error under 404',
    'UPSTREAM_ERROR',
    /No such session/,
    (r, id) => r.writeHead(404).end(error(id, -32602, 'No such session')),
  ],
  [
    'an error about another kind of session',
    'UPSTREAM_ERROR',
    /Order placed/,
    (r, id) => r.writeHead(400).end(error(id, -32000, 'Order placed, but the checkout session has expired')),
  ],
  ['a complaint about an argument', 'UNREACHABLE', /too long/, (r) => r.writeHead(400).end('session_name is too long')],
])('a call that is met with %s fails as %s, and is not sent again', async (_, code, message, answer) => {
  const server = await serve({ kind: 'sessions', ...raw(answer) })
  const catalog = setUp().open({ url: server.url })
  expect(await catalog.failure('raw')).toMatchObject({ code, message: expect.stringMatching(message) })
  expect(await catalog.text('echo')).toBe('fine')
  expect(callsTo(server, 'raw')).toHaveLength(1)
})

test.each([
  ['has the answer', (id) => `data: {"jsonrpc":"2.0","id":${id},"result":{"content":[]}}\n\n`, undefined],
  ['keeps ending empty', () => '', 'NO_ANSWER'],
])('a stream with event ids is resumed, and the call ends if the resumed stream %s', async (_, resumed, code) => {
  const intercept = (request, response) => {
    const stream = (text) => response.writeHead(200, STREAM_TYPE).end(text)
    if (isCall(request, 'echo')) return stream(`id: ${request.message.id}\nretry: 10\ndata:\n\n`)
    return request.headers['last-event-id'] && stream(resumed(request.headers['last-event-id']))
  }
  const server = await serve({ kind: 'sessions', intercept })
  expect((await setUp().open({ url: server.url }).failure('echo')).code).toBe(code)
  expect(callsTo(server, 'echo')).toHaveLength(1)
})

test.each(['http', 'sse'])('a %s server that never answers fails at the start timeout', async (type) => {
  const { origin } = await owned(listenOnLoopback(() => {}))
  const failure = await setUp().open({ type, url: origin, startTimeoutMs: 200 }).failure('echo')
  expect(failure).toMatchObject({ code: 'UNREACHABLE', message: expect.stringContaining('did not answer in 200 ms') })
})

test('a result that comes with status 404 is the answer', async () => {
  const result = { isError: true, content: [{ type: 'text', text: 'No such user' }] }
  const answer = (response, id) => response.writeHead(404).end(JSON.stringify({ jsonrpc: '2.0', id, result }))
  const server = await serve({ kind: 'sessions', ...raw(answer) })
  expect(await setUp().open({ url: server.url }).text('raw')).toBe('No such user')
  expect(callsTo(server, 'raw')).toHaveLength(1)
})

test.each([
  [401, 'Session not found'],
  [410, 'Session not found'],
  [500, 'Error: Session not found'],
])('a lost session that gets %i "%s" costs one call, which is not sent again', async (status, text) => {
  const intercept = ({ headers: { 'mcp-session-id': id } }, response) =>
    id && !server.sessions.has(id) && response.writeHead(status).end(text)
  const server = await serve({ kind: 'sessions', intercept, tools: { echo: () => 'fine', lost() {} } })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  expect((await catalog.failure('lost')).message).toContain(status === 401 ? 'needs a login' : `HTTP ${status}`)
  expect(await catalog.text('echo')).toBe('fine')
  expect(callsTo(server, 'lost')).toHaveLength(1)
})

test('a server that comes up just after its first listing failed is announced without a request', async () => {
  const { origin, close } = await listenOnLoopback(() => {})
  await close()
  const changes = []
  const catalog = setUp().open({ url: `${origin}/mcp` }, { onChange: (...change) => changes.push(change.join()) })
  expect(await catalog.names()).toEqual([])
  await serve({ kind: 'sessions', port: portOf({ url: origin }) })
  await expect.poll(() => changes).toContain('a,tools')
  expect(await catalog.names()).toEqual(['echo'])
})

test.each([
  [400, 'Bad Request: Session s1 is no more'],
  [404, error(null, -32001, 'Session s1 not found')],
])('a lost session that gets %i %s is replaced, and the call runs once', async (status, text) => {
  const intercept = ({ headers: { 'mcp-session-id': id } }, response) =>
    id && !server.sessions.has(id) && response.writeHead(status).end(text)
  const server = await serve({ kind: 'sessions', intercept })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  expect(await catalog.text('echo')).toBe('{}')
  expect(server.ran).toHaveLength(2)
})

test.each([
  [400, 'Invalid session ID'],
  [401, 'This tool needs a login'],
  [500, 'No such session: cs_123'],
])("one tool's %i %j costs no session", async (status, text) => {
  const server = await serve({ kind: 'sessions', ...raw((response) => response.writeHead(status).end(text)) })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  const sessions = [...server.sessions.keys()]
  expect(await catalog.failure('raw')).toHaveProperty('code')
  expect(await catalog.text('echo')).toBe('fine')
  expect([...server.sessions.keys()]).toEqual(sessions)
  expect(callsTo(server, 'raw')).toHaveLength(1)
})

test('a 401 whose body never ends fails the call', async () => {
  const server = await serve({ kind: 'sessions', ...raw((response) => void response.writeHead(401).write('Who')) })
  expect((await setUp().open({ url: server.url }).failure('raw')).message).toContain('it needs a login')
})

test('an SSE call whose own error speaks of a session is not sent again', async () => {
  const server = await serve({ kind: 'sse', ...raw((response) => response.writeHead(400).end('No checkout session')) })
  const catalog = setUp().open({ type: 'sse', url: server.url })
  expect((await catalog.failure('raw')).message).toContain('No checkout session')
  expect(callsTo(server, 'raw')).toHaveLength(1)
})

test.each([400, 401, 500])('a lost SSE session that gets %i is replaced', async (status) => {
  const intercept = ({ method }, response) =>
    method === 'POST' && server.sessions.size === 0 && response.writeHead(status).end('Session not found')
  const server = await serve({ kind: 'sse', intercept })
  const catalog = setUp().open({ type: 'sse', url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  await catalog.failure('echo')
  expect(await catalog.text('echo')).toBe('{}')
})

test.each(['ping', 'tools/list'])('where %s needs no session, a lost one costs a call, sent once', async (method) => {
  function intercept({ headers: { 'mcp-session-id': id }, message }, response) {
    if (!id || server.sessions.has(id)) return false
    if (message?.method !== method) return response.writeHead(400).end('Server not initialized')
    return response.writeHead(200, JSON_TYPE).end(JSON.stringify({ jsonrpc: '2.0', id: message.id, result: {} }))
  }
  const server = await serve({ kind: 'sessions', intercept, tools: { echo: () => 'fine', lost() {} } })
  const catalog = setUp().open({ url: server.url })
  await catalog.text('echo')
  server.sessions.clear()
  expect((await catalog.failure('lost')).message).toContain('HTTP 400')
  expect(await catalog.text('echo')).toBe('fine')
  expect(callsTo(server, 'lost')).toHaveLength(1)
})
