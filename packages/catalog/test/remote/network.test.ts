import { request as httpRequest } from 'node:http'
import { listenOnLoopback } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { owned, raw, STREAM_TYPE, serve, setUp } from './harness.js'

test.each([
  [{ 'X-Key': 'top-secret\r\nX-Evil: 1' }, 'its header "X-Key" has a line break in its value'],
  [{ 'X-Key': '“top-secret”' }, 'its header "X-Key" has a character that HTTP does not allow (U+201C)'],
  [{ 'X-Key: top-secret': '' }, 'its header "X-Key:…" has a name that HTTP does not allow'],
])('the headers %j leave the server out, with the cause and without the value', (headers, problem) => {
  expect(setUp().open({ url: 'http://127.0.0.1:9/mcp', headers }).leftOut.get('a')).toBe(problem)
})

test('white space around a header, as a token from a file has, is dropped', async () => {
  const server = await serve({ kind: '2026' })
  await setUp()
    .open({ url: server.url, headers: { Authorization: 'Bearer made-up\n' } })
    .text('echo')
  expect(server.requests[0].headers.authorization).toBe('Bearer made-up')
})

test('credentials in a URL are sent as Basic authentication, and are masked', async () => {
  const echoed = (response, _, { headers }) =>
    response.writeHead(500).end(`${headers.authorization} is ${atob(headers.authorization.slice(6))}`)
  const server = await serve({ kind: 'sessions', ...raw(echoed) })
  const failure = await setUp()
    .open({ url: server.url.replace('//', '//ada:p%40ss%-word@') })
    .failure('raw')
  expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa('ada:p@ss%-word')}`)
  expect(failure.message).toContain('*** is ada:***')
})

test('a redirect within the origin is followed', async () => {
  const intercept = ({ url }, response) => url === '/mcp' && response.writeHead(307, { location: '/mcp/' }).end()
  const server = await serve({ kind: 'sessions', intercept })
  expect(await setUp().open({ url: server.url }).text('echo')).toBe('{}')
})

test.each([
  ['a redirect', 'http', (response, to) => response.writeHead(307, { location: to }).end()],
  ['a redirect', 'sse', (response, to) => response.writeHead(302, { location: to }).end()],
  [
    'an endpoint event',
    'sse',
    (response, to) => response.writeHead(200, STREAM_TYPE).write(`event: endpoint\ndata: ${to}\n\n`),
  ],
])('nothing follows %s of a %s server to another origin', async (_, type, point) => {
  const other = await serve({ kind: 'sessions' })
  const { origin } = await owned(listenOnLoopback((_, response) => point(response, other.url)))
  const failure = await setUp()
    .open({ type, url: origin, headers: { 'X-Key': 'made-up' } })
    .failure('echo')
  expect(failure).toMatchObject({ ran: false, message: expect.stringContaining(other.origin) })
  expect(other.requests).toEqual([])
})

test.each([
  ['127.0.0.2', (proxy) => ({ HTTP_PROXY: proxy }), true],
  ['127.0.0.2', (proxy) => ({ http_proxy: proxy.replace('http://', '') }), true],
  ['127.0.0.2', (proxy) => ({ HTTP_PROXY: proxy, NO_PROXY: 'example.test, 127.0.0.2' }), false],
  ['127.0.0.1', (proxy) => ({ HTTP_PROXY: proxy }), false],
])('a server at %s with %s is proxied: %s', async (host, variables, proxied) => {
  const server = await serve({ kind: 'sessions', host })
  const passed = []
  const proxy = await owned(
    listenOnLoopback((request, response) => {
      const { method, headers } = request
      passed.push(request.url)
      const relay = (answer) => answer.on('error', () => {}).pipe(response.writeHead(answer.statusCode, answer.headers))
      request.pipe(httpRequest(server.url, { method, headers }, relay).on('error', () => {}))
    }),
  )
  expect(
    await setUp()
      .open({ url: server.url }, { env: variables(proxy.origin) })
      .text('echo'),
  ).toBe('{}')
  expect([...new Set(passed)]).toEqual(proxied ? [server.url] : [])
})

test('a mistake inside "oauth" is named by its key', () => {
  const entry = { url: 'http://127.0.0.1:9/mcp', oauth: { callbackPort: '8080' } }
  expect(() => setUp().open(entry)).toThrow('oauth.callbackPort: expected number')
})
