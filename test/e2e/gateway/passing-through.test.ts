import { textOf } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { setUp, ways } from './harness.js'

describe.each(ways)('$way', ({ args, params }) => {
  async function begin(spec, entry = {}, sluice = {}) {
    const { start, stub } = setUp()
    const a = stub('a', spec)
    const client = await start({ mcpServers: { a: { ...a.entry, ...entry } }, sluice }, { args })
    return { a, client, call: (tool, given = {}) => client.request('tools/call', params(tool, given)) }
  }

  test('a result arrives byte for byte, with unknown fields and content types', async () => {
    const { call } = await begin()
    const json =
      '{"content":[{"type":"hologram","x":1},{"type":"image","data":"AAAA","mimeType":"image/png"}],"structuredContent":{"id":9007199254740993,"2":1.10,"1":1e400},"isError":true,"_meta":{"a":1},"future":[]}'
    expect((await call('verbatim', { json })).line).toContain(`"result":${json}`)
  })

  test('arguments keep every digit', async () => {
    const { client } = await begin()
    const digits = '{"id":12345678901234567890,"list":[1.10,-0]}'
    const request = JSON.stringify(params('request_line', 'DIGITS')).replace('"DIGITS"', digits)
    expect(textOf(await client.request('tools/call', request))).toContain(`"arguments":${digits}`)
  })

  test('progress comes before the result, under the token of the client', async () => {
    const { client } = await begin()
    await client.request('tools/call', { ...params('slow', { ms: 1 }), _meta: { progressToken: 'mine' } })
    const progress = client.notifications.filter(({ method }) => method === 'notifications/progress')
    expect(progress.map(({ params }) => params)).toEqual(
      [1, 2].map((step) => ({ progressToken: 'mine', progress: step, total: 2 })),
    )
  })

  test('a cancellation reaches the server', async () => {
    const { client, a } = await begin()
    client.request('tools/call', params('slow', { ms: 60_000 }), 'doomed')
    await expect.poll(() => a.log('tools/call')).toHaveLength(1)
    client.notify('notifications/cancelled', { requestId: 'doomed' })
    await expect
      .poll(() => a.log('notifications/cancelled')[0]?.params.requestId)
      .toBe(JSON.parse(a.log('tools/call')[0].line).id)
  })

  test('a crashed call is not sent again, and the next call restarts the server', async () => {
    const { call, a } = await begin({}, { env: { STUB_TOKEN: 'hunter2-hunter2' } })
    expect(textOf(await call('crash'))).toBe(
      'No answer from a: it exited with code 3. The call may or may not have run. Its stderr ends:\nfatal: out of luck ***',
    )
    expect(textOf(await call('echo', { message: 'back' }))).toBe('back')
    expect(a.log('tools/call').map(({ params }) => params.name)).toEqual(['crash', 'echo'])
  })

  test('junk on stdout and a flood on stderr cost nothing', async () => {
    const { call, client } = await begin({ junk: true })
    expect(textOf(await call('flood_stderr'))).toBe('flooded')
    expect(client.junk).toEqual([])
  })

  test('12 MB pass, and past the limit only that call fails', async () => {
    const { call, a } = await begin({}, { maxMessageBytes: 20 * 2 ** 20 }, { maxResultTokens: 0 })
    expect(textOf(await call('large', { bytes: 12_000_000 }))).toHaveLength(12_000_000)
    expect((await call('large', { bytes: 24_000_000 })).line).toContain('over the limit of 20 MiB')
    expect(textOf(await call('count'))).toBe('1')
    expect(new Set(a.log('tools/call').map(({ pid }) => pid)).size).toBe(1)
  })

  test("the server's own error is passed on", async () => {
    const { call } = await begin()
    expect((await call('refuse')).line).toMatch(/-32050.*Refused on purpose/)
  })
})

test('a listed tool keeps its annotations and unknown fields, and its outputSchema while paging is off', async () => {
  const { start, stub } = setUp()
  const tool = {
    name: 't',
    title: 'T',
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object' },
    annotations: { destructiveHint: true, x: 1 },
    future: 1,
  }
  const client = await start(
    { mcpServers: { a: stub('a', { tools: [tool] }).entry }, sluice: { maxResultTokens: 0 } },
    { args: ['--pro-mode'] },
  )
  expect((await client.request('tools/list')).result.tools[1]).toEqual({ ...tool, name: 'a__t' })
})

test('odd, long and clashing names are listed once each, fit the pattern, and reach their own tool', async () => {
  const { start, stub } = setUp()
  const tools = {
    a: ['x'.repeat(80), 'a.b/c', 'a_b_c', 'b__c', 'twice', 'twice'],
    a__b: ['c'],
    own: ['plain', 'read_result', 'same'],
    own2: ['same'],
  }
  const mcpServers = Object.fromEntries(
    Object.entries(tools).map(([name, list]) => [
      name,
      { ...stub(name, { tools: list }).entry, prefix: !name.startsWith('own') },
    ]),
  )
  const client = await start({ mcpServers }, { args: ['--pro-mode'] })
  const names = (await client.names()).slice(1)
  expect(new Set(names).size).toBe(10)
  for (const name of names) expect(name).toMatch(/^[A-Za-z0-9_-]{1,64}$/)
  expect(names.slice(-4)).toEqual(['plain', 'own__read_result', 'own__same', 'own2__same'])
  const reached = await Promise.all(names.map(async (name) => JSON.parse(await client.text(name)).name))
  expect(reached).toEqual(Object.values(tools).flatMap((list) => [...new Set(list)]))
})

test('a resource that two servers list can be read from each', async () => {
  const { start, stub } = setUp()
  const spec = { resources: [{ name: 'graph', uri: 'memory://graph' }] }
  const client = await start({ mcpServers: { a: stub('a', spec).entry, b: stub('b', spec).entry } })
  const { resources } = (await client.request('resources/list')).result
  const texts = await Promise.all(
    resources.map(async ({ uri }) => (await client.request('resources/read', { uri })).result.contents[0].text),
  )
  expect(texts).toEqual([expect.stringContaining('a.json'), expect.stringContaining('b.json')])
  expect((await client.request('resources/read', { uri: 'memory://graph' })).error.message).toContain(
    'sluice://b/memory://graph',
  )
})

test('a plain opening is answered as the SDK answers one that it has to negotiate', async () => {
  const { spawn } = setUp()
  const open = async (protocolVersion) => {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'test', version: '1' } }
    return (await spawn({ mcpServers: {} }).request('initialize', params)).result
  }
  expect(await open('2025-11-25')).toEqual(await open('2025-12-31'))
  expect((await open('2024-11-05')).protocolVersion).toBe('2024-11-05')
})
