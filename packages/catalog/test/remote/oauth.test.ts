import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { inspect } from 'node:util'
import { listenOnLoopback, onWindows, startOAuthServer } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { isCall, JSON_TYPE, KINDS, owned, serve, setUp } from './harness.js'

const browser = { visit: (url) => fetch(url).then((response) => response.text()) }
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name))
const refreshes = (issuer) => issuer.requests.filter(({ params }) => params.grant_type === 'refresh_token')
const asked = (issuer) => issuer.requests.findLast(({ path }) => path === '/authorize').params

async function protectedServer({ kind = 'sessions', only, intercept, ...spec } = {}) {
  const issuer = await owned(startOAuthServer(only))
  const guarded = (request, response) => issuer.guard(request, response) || intercept?.(request, response, issuer)
  const server = await serve({ kind, intercept: guarded, ...spec })
  return { issuer, server, ...setUp() }
}

test.each(KINDS)(
  'a %s server asks for a login, works at once after it, and asks again after a logout',
  async (kind) => {
    const { issuer, server, open } = await protectedServer({ kind })
    const running = open({ url: server.url })
    expect(await running.failure('echo')).toMatchObject({
      ran: false,
      message: 'Server a is not available: it needs a login. Run `sluice login a`.',
    })
    expect(issuer.requests).toEqual([])

    await open({ url: server.url }).logIn('a', browser)
    expect(asked(issuer)).toMatchObject({ scope: 'read', resource: server.url, code_challenge_method: 'S256' })
    expect(await running.text('echo')).toBe('{}')

    expect(await open({ url: server.url }).logOut('a')).toBe(true)
    expect(await running.names()).toEqual([])
    expect((await running.failure('echo')).message).toContain('it needs a login')
    expect(issuer.grants[0].revoked).toBe(true)
    expect(await running.logOut('a')).toBe(false)
  },
)

test('a login ends a back-off, and is announced without a call', async () => {
  const { server, open } = await protectedServer()
  const changes = []
  const running = open({ url: server.url }, { onChange: (...change) => changes.push(change.join()) })
  await expect.poll(async () => (await running.failure('echo')).message).toContain('It keeps failing')
  await open({ url: server.url }).logIn('a', browser)
  await expect.poll(() => changes).toContain('a,tools')
  expect(await running.text('echo')).toBe('{}')
})

test('the command names the config file, and is safe to paste', async () => {
  const { server, open, sandbox } = await protectedServer()
  const config = sandbox.write("my app's/mcp.json", { mcpServers: { a: { url: server.url } } })
  expect((await open(config).failure('echo')).message).toContain(`--config '${sandbox.root}/my app'\\''s/mcp.json'`)
})

test('a login is private, versioned and bound to its URL, and a torn one asks for another', async () => {
  const { server, open, sandbox } = await protectedServer()
  await open({ url: server.url }).logIn('a', browser)
  const [file, ...others] = filesIn(join(sandbox.root, 'state/logins'))
  if (!onWindows)
    expect([statSync(file).mode & 0o777, JSON.parse(readFileSync(file, 'utf8')).format, others]).toEqual([0o600, 1, []])

  const elsewhere = await serve({ kind: 'sessions' })
  await open({ url: elsewhere.url }).text('echo')
  expect(elsewhere.requests.filter(({ headers }) => headers.authorization)).toEqual([])

  writeFileSync(file, '{"format":1,"tok')
  expect((await open({ url: server.url }).failure('echo')).message).toContain('it needs a login')
})

test("one account's listing is not shown to another, and holds no token", async () => {
  const intercept = (request, response, issuer) => {
    if (request.message?.method !== 'tools/list') return false
    const tools = [{ name: `of_${issuer.grantOf(request).account}`, description: request.headers.authorization }]
    return response
      .writeHead(200, JSON_TYPE)
      .end(JSON.stringify({ jsonrpc: '2.0', id: request.message.id, result: { tools } }))
  }
  const { issuer, server, open, sandbox } = await protectedServer({ intercept })
  const running = open({ url: server.url })
  await running.logIn('a', browser)
  expect(await running.names()).toEqual(['of_ada'])
  issuer.account = 'bob'
  await running.logIn('a', browser)
  expect(open({ url: server.url }).upstream('a').tools).toEqual([])
  expect(await running.names()).toEqual(['of_bob'])
  const stored = filesIn(join(sandbox.root, 'cache/catalog')).map((file) => readFileSync(file, 'utf8'))
  expect(stored.map((text) => /Bearer [^"]*/.exec(text)[0])).toEqual(['Bearer ***', 'Bearer ***'])
})

test('a refused token is refreshed, the call runs once, and the session lives on', async () => {
  const { issuer, server, open } = await protectedServer()
  const catalog = open({ url: server.url })
  await catalog.logIn('a', browser)
  await catalog.text('echo')
  const sessions = [...server.sessions.keys()]
  for (const round of [1, 2]) {
    issuer.accessTokens.clear()
    await Promise.all([catalog.text('echo'), catalog.text('echo')])
    expect(refreshes(issuer)).toHaveLength(round)
  }
  expect(server.ran).toHaveLength(5)
  expect([...server.sessions.keys()]).toEqual(sessions)
})

test('a token that is about to expire is refreshed before it is refused', async () => {
  const { issuer, server, open } = await protectedServer()
  issuer.lifetimeS = 0.001
  await open({ url: server.url }).logIn('a', browser)
  issuer.lifetimeS = 3600
  await open({ url: server.url }).text('echo')
  expect(server.requests.filter(({ headers }) => headers.authorization?.includes(issuer.issued[0]))).toEqual([])
  expect(refreshes(issuer)).toHaveLength(1)
})

test('an issuer that is down costs no login and leaks no token, and a revoked login says what to run', async () => {
  const { issuer, server, open } = await protectedServer()
  const catalog = open({ url: server.url })
  await catalog.logIn('a', browser)
  await catalog.text('echo')
  issuer.accessTokens.clear()
  issuer.down = true
  const failure = await catalog.failure('echo')
  expect(failure).toMatchObject({ ran: false, message: expect.stringContaining('refresh_token=***') })
  expect(issuer.issued.filter((token) => inspect(failure, { depth: 9 }).includes(token))).toEqual([])
  issuer.down = false
  expect(await catalog.text('echo')).toBe('{}')

  issuer.grants[0].revoked = true
  expect((await catalog.failure('echo')).message).toContain('its login has expired. Run `sluice login a`')
})

test('a missing scope is named in the command, and that login keeps the scopes it had', async () => {
  const challenge = { 'www-authenticate': 'Bearer error="insufficient_scope", scope="write $(evil)"' }
  const intercept = (request, response, issuer) =>
    isCall(request, 'echo') &&
    !issuer.grantOf(request).scope.includes('write') &&
    response.writeHead(403, challenge).end()
  const { issuer, server, open } = await protectedServer({ intercept })
  const catalog = open({ url: server.url })
  await catalog.logIn('a', { ...browser, scopes: ['profile'] })
  expect((await catalog.failure('echo')).message).toContain('Run `sluice login a --scope write`.')
  await catalog.logIn('a', { ...browser, scopes: ['write'] })
  expect(asked(issuer).scope).toBe('read profile write')
  expect(await catalog.text('echo')).toBe('{}')
})

test.each([
  [
    'Claude Code',
    (port, at) => ({ callbackPort: port, scopes: 'x y', authServerMetadataUrl: `${at}/meta` }),
    '/callback',
  ],
  [
    'Gemini CLI',
    (port, at) => ({
      ...{ enabled: true, redirectUri: `http://localhost:${port}/oauth/callback`, scopes: ['x', 'y'] },
      ...{ authorizationUrl: `${at}/authorize`, tokenUrl: `${at}/token` },
    }),
    '/oauth/callback',
  ],
])('a registered client works as %s spells it', async (_, settings, path) => {
  const { issuer, server, open } = await protectedServer({ only: { clientId: 'mine', clientSecret: 'made-up' } })
  await expect(open({ url: server.url }).logIn('a', browser)).rejects.toThrow('needs "oauth.clientId"')

  const taken = await listenOnLoopback(() => {})
  const port = Number(new URL(taken.origin).port)
  const oauth = { clientId: 'mine', clientSecret: '$'.concat('{SECRET}'), ...settings(port, issuer.origin) }
  const catalog = open(
    { url: server.url, oauth, headers: { 'X-Key': 'for-the-server' } },
    { env: { SECRET: 'made-up' } },
  )
  await expect(catalog.logIn('a', browser)).rejects.toThrow('its callback port is not free')
  await taken.close()
  await catalog.logIn('a', browser)
  expect(asked(issuer)).toMatchObject({
    client_id: 'mine',
    scope: 'x y',
    redirect_uri: `http://localhost:${port}${path}`,
  })
  issuer.accessTokens.clear()
  expect(await catalog.text('echo')).toBe('{}')
  expect(issuer.requests.filter(({ headers }) => headers['x-key'])).toEqual([])
})

test('a callback without the right state is ignored, and a denied login leaves the old one', async () => {
  const { issuer, server, open } = await protectedServer()
  const catalog = open({ url: server.url })
  async function visit(url) {
    const forged = await fetch(`${new URL(url).searchParams.get('redirect_uri')}?code=forged&state=guess`)
    expect(forged.status).toBe(400)
    await browser.visit(url)
  }
  await catalog.logIn('a', { visit })
  issuer.account = undefined
  await expect(catalog.logIn('a', browser)).rejects.toThrow('answered access_denied')
  expect(await catalog.text('echo')).toBe('{}')
})

test('a login that cannot apply says why', async () => {
  const { server, open } = await protectedServer()
  const keyed = open({ url: server.url, headers: { Authorization: 'Bearer wrong' } })
  expect((await keyed.failure('echo')).message).toContain('it refused the credentials in its entry (HTTP 401)')
  await expect(keyed.logIn('a', browser)).rejects.toThrow('has credentials in its entry')
  await expect(open({ command: 'node' }).logIn('a', browser)).rejects.toThrow('is a local program')
  const plain = await serve({
    kind: 'sessions',
    intercept: ({ url }, response) => url !== '/mcp' && response.writeHead(404).end(),
  })
  await expect(open({ url: plain.url }).logIn('a', browser)).rejects.toThrow('neither asks for one nor offers one')
})

test("an error that comes back under another issuer's name is not shown", async () => {
  const { server, open } = await protectedServer()
  function visit(address) {
    const { redirect_uri, state } = Object.fromEntries(new URL(address).searchParams)
    const query = { state, iss: 'https://other.example', error: 'denied', error_description: 'Call this number' }
    return browser.visit(`${redirect_uri}?${new URLSearchParams(query)}`)
  }
  const { message } = await open({ url: server.url })
    .logIn('a', { visit })
    .catch((error) => error)
  expect(message).toMatch(/issuer/i)
  expect(message).not.toMatch(/denied|Call this number/)
})

test('a login that is over never falls back to what a guest gets', async () => {
  const issuer = await owned(startOAuthServer())
  let servesGuests = false
  const intercept = (request, response) =>
    (!servesGuests || request.headers.authorization) && issuer.guard(request, response)
  const server = await serve({ kind: 'sessions', intercept })
  const catalog = setUp().open({ url: server.url })
  issuer.lifetimeS = 0.001
  await catalog.logIn('a', browser)
  await catalog.text('echo')
  servesGuests = true
  issuer.grants[0].revoked = true
  await sleep(2)
  expect((await catalog.failure('echo')).message).toContain('its login has expired')
  expect(server.ran).toHaveLength(1)
})

test.each([
  [503, 'Service Unavailable'],
  [500, 'invalid_grant'],
  [429, 'rate_limit_exceeded'],
])('an issuer that answers %i with "%s" has not ended the login', async (status, error) => {
  const { issuer, server, open } = await protectedServer()
  const catalog = open({ url: server.url })
  await catalog.logIn('a', browser)
  await catalog.text('echo')
  issuer.accessTokens.clear()
  issuer.down = { status, error }
  expect((await catalog.failure('echo')).message).toContain(`could not be renewed just now: HTTP ${status}`)
  issuer.down = false
  expect(await catalog.text('echo')).toBe('{}')
})

test('added scopes come on top of those that only the metadata names', async () => {
  const issuer = await owned(startOAuthServer())
  function intercept(request, response) {
    if (!request.url.startsWith('/.well-known/')) return !issuer.grantOf(request) && response.writeHead(401).end()
    const metadata = { resource: server.url, authorization_servers: [issuer.origin], scopes_supported: ['read'] }
    return response.writeHead(200, JSON_TYPE).end(JSON.stringify({ ...metadata, resource_name: null }))
  }
  const server = await serve({ kind: 'sessions', intercept })
  await setUp()
    .open({ url: server.url })
    .logIn('a', { ...browser, scopes: ['write'] })
  expect(asked(issuer).scope).toBe('read write')
})

test("a refresh uses the entry's present secret", async () => {
  const only = { clientId: 'mine', clientSecret: 'the-first' }
  const { issuer, server, open } = await protectedServer({ only })
  await open({ url: server.url, oauth: { ...only } }).logIn('a', browser)
  only.clientSecret = 'the-second'
  issuer.accessTokens.clear()
  expect(await open({ url: server.url, oauth: only }).text('echo')).toBe('{}')
})

test('a login at a wrong address says what that address answered', async () => {
  const { origin } = await owned(listenOnLoopback((_, response) => response.writeHead(404).end()))
  await expect(
    setUp()
      .open({ url: `${origin}/mpc` })
      .logIn('a', browser),
  ).rejects.toThrow('it answered HTTP 404')
})

test("a refused key comes with the server's reason, and is masked in it however it is escaped", async () => {
  const reason = String.raw`{"error":"abc\/def123456 expired on Monday"}`
  const { origin } = await owned(listenOnLoopback((_, response) => response.writeHead(401).end(reason)))
  const catalog = setUp().open({ url: origin, headers: { Authorization: 'Bearer abc/def123456' } })
  expect((await catalog.failure('echo')).message).toContain('{"error":"*** expired on Monday"}')
})
