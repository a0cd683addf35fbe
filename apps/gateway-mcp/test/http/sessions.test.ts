import { createSandbox, HttpClient, type Stub, stubServer, textOf } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { type CallRecord, type HttpOptions, openGateway, serveHttp } from '../../src/index.js'

interface Served {
  stub: Stub
  connect(generation?: '2025' | '2026', query?: string): Promise<HttpClient>
  close(): Promise<void>
}

async function serve(options: Partial<HttpOptions> = {}): Promise<Served> {
  const sandbox = createSandbox()
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, sandbox.home)
  const stub = stubServer(sandbox, 'a', { resources: [{ uri: 'test://one', name: 'one' }] })
  const gateway = openGateway({ mcpServers: { a: stub.entry } }, { env: sandbox.env, scope: { proMode: true } })
  const { url, token, close } = await serveHttp(gateway, { port: 0, ...options })
  onTestFinished(async () => {
    await close()
    await gateway.close()
    vi.unstubAllEnvs()
    sandbox.remove()
  })
  async function connect(generation: '2025' | '2026' = '2025', query = ''): Promise<HttpClient> {
    const client = new HttpClient({ url: url + query, token }, generation)
    onTestFinished(() => client.close())
    await client.open()
    return client
  }
  return { stub, connect, close }
}

const ping = async (client: HttpClient): Promise<number> => (await client.request('ping')).status

/** Resolves when the server has the call. It is never answered. */
async function hang(client: HttpClient, stub: Stub): Promise<{ answer: ReturnType<HttpClient['call']> }> {
  const before = stub.log('tools/call').length
  const answer = client.call('a__slow', { ms: 600_000 })
  answer.catch(() => {})
  await expect.poll(() => stub.log('tools/call')).toHaveLength(before + 1)
  return { answer }
}

test('an abandoned session expires with its calls and subscriptions, and one in use does not', async () => {
  const { stub, connect } = await serve({ limits: { sessionIdleMs: 2000 } })
  const busy = await connect()
  await hang(busy, stub)
  const abandoned = await connect()
  await Promise.all([abandoned.request('resources/subscribe', { uri: 'test://one' }), hang(abandoned, stub)])
  abandoned.close()
  await expect.poll(() => stub.log('resources/unsubscribe')).toHaveLength(1)
  await expect.poll(() => stub.log('notifications/cancelled')).toHaveLength(1)
  expect([await ping(abandoned), await ping(busy)]).toEqual([404, 200])
})

test('at the limit the longest idle session makes room, and with none idle a new one is refused', async () => {
  const { stub, connect } = await serve({ limits: { maxSessions: 2 } })
  const [oldest, older, newest] = [await connect(), await connect(), await connect()]
  expect([await ping(oldest), await ping(older)]).toEqual([404, 200])
  await hang(older, stub)
  await hang(newest, stub)
  expect((await oldest.open()).status).toBe(503)
})

test('DELETE ends a session, and its open call is told that it may have run', async () => {
  const { stub, connect } = await serve()
  const client = await connect()
  const { answer } = await hang(client, stub)
  expect((await client.send('DELETE')).status).toBe(200)
  expect((await answer).error?.message).toContain('may or may not have run')
  expect(await ping(client)).toBe(404)
})

test('a cancelled request gives its connection back, and its id cannot be used before that', async () => {
  const { stub, connect } = await serve()
  const client = await connect()
  const { answer } = await hang(client, stub)
  const requestId = client.lastId
  expect((await client.send('POST', `{"jsonrpc":"2.0","id":${requestId},"method":"ping"}`)).status).toBe(400)
  await client.send(
    'POST',
    JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } }),
  )
  expect((await answer).messages).toEqual([])
})

test('a batch gets every answer', async () => {
  const client = await (await serve()).connect()
  const batch = ['x', 'y'].map((id) => ({ jsonrpc: '2.0', id, method: 'ping' }))
  expect((await client.send('POST', JSON.stringify(batch))).messages.map(({ id }) => id)).toEqual(['x', 'y'])
})

test.each(['2025', '2026'] as const)(
  'a slow answer to a %s client becomes a stream, so that no proxy gives up',
  async (generation) => {
    const { stub, connect } = await serve()
    const client = await connect(generation)
    await client.call('a__count')
    const intervals = vi.spyOn(globalThis, 'setInterval')
    const { answer } = await hang(client, stub)
    for (const [beat, ms] of intervals.mock.calls) if (ms === 15_000) beat()
    intervals.mockRestore()
    await client.call('a__crash')
    const { headers, result } = await answer
    expect([headers['content-type'], result?.isError]).toEqual(['text/event-stream', true])
  },
)

test.each(['2025', '2026'] as const)(
  "the program's guard, listener and scope hold for a %s client",
  async (generation) => {
    const records: CallRecord[] = []
    const { connect } = await serve({
      caller: {
        scope: { tools: ['a/echo', 'a/count'] },
        guard: ({ id }) => expect(id, 'guarded').toBe('a/echo'),
        onCall: (record) => records.push(record),
      },
    })
    const client = await connect(generation)
    expect(textOf(await client.call('a__echo', { message: 'hi' }))).toBe('hi')
    expect(textOf(await client.call('a__count'))).toContain('guarded')
    expect(records.map(({ name }) => name)).toEqual(['a__echo', 'a__count'])
    expect((await (await connect(generation, '?tools=a/crash')).open()).error?.message).toContain('scope is fixed')
  },
)

test('closing cancels the calls of both generations', async () => {
  const { stub, connect, close } = await serve()
  for (const generation of ['2025', '2026'] as const) await hang(await connect(generation), stub)
  await close()
  await expect.poll(() => stub.log('notifications/cancelled')).toHaveLength(2)
})
