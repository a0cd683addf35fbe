import { onWindows, textOf } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { setUp, ways } from './harness.js'
import { oddServer } from './odd-server.js'

const serving = (quirk) => ({ mcpServers: { a: oddServer(quirk) } })

describe.each(ways)('$way', ({ args, params }) => {
  async function begin(quirk) {
    const client = await setUp().start(serving(quirk), { args })
    return async (tool = 'seen') => (await client.request('tools/call', params(tool, {}))).line
  }

  test('a server that logs what it receives on stdout is not taken to have said it', async () => {
    const call = await begin(`on.line = (line) => console.log('Received:', line)
      on['tools/call'] = () => sleep(100).then(() => ({ content: [{ type: 'text', text: 'done' }] }))`)
    expect(await call()).toContain('done')
  })

  test('an answer that is not JSON fails its call', async () => {
    const call = await begin(`on['tools/call'] = (_, id) =>
      never(console.log('{"jsonrpc": "2.0", "id": ' + id + ', "result": {"structuredContent": {"mean": NaN}}}'))`)
    expect(await call()).toContain('not valid JSON')
  })

  test('a tool can be called as soon as it is announced', async () => {
    const call = await begin(`on['tools/list'] = () => sleep(300).then(() => ({ tools }))
      on['tools/call'] = ({ name }) => (tools.push({ name: 'added' }), changed('tools'), { content: [], ran: name })`)
    await call()
    expect(await call('added')).toContain('"ran":"added"')
  })
})

test('the first call is sent before prompts and resources are asked for', async () => {
  const { start } = setUp()
  const config = serving('')
  await (await start(config)).request('resources/list')
  const client = await start(config)
  expect(textOf(await client.via('a/seen'))).toMatch(/initialized tools\/list tools\/call/)
  await expect.poll(async () => textOf(await client.via('a/seen'))).toContain('resources/list')
})

test('resources that are slow to list do not hold the tools up, and arrive by list_changed', async () => {
  const config = serving(`let release
    on['resources/list'] = () => new Promise((resolve) => (release = resolve))
    on['tools/call'] = () => release({ resources: [{ name: 'r', uri: 'a://r' }] })`)
  const client = await setUp().start(config, { args: ['--pro-mode'] })
  expect(await client.names()).toContain('a__seen')
  await client.call('a__seen')
  await expect
    .poll(() => client.notifications.map(({ method }) => method))
    .toContain('notifications/resources/list_changed')
})

test('a server that announces prompts and then fails to list its tools is not stored as having none', async () => {
  const { start } = setUp()
  const config = serving(`on['tools/list'] = async () => {
    changed('prompts')
    await sleep(300)
    throw { code: -32000, message: 'the database is down' }
  }`)
  for (const _ of ['first run', 'second run']) {
    expect(await (await start(config)).text('search_tools', { server: 'a' })).toContain('the database is down')
  }
})

test('a server that announces a change whenever it is listed is listed ever less often', async () => {
  const client = await setUp().start(
    serving(`on['tools/list'] = () => (changed('tools'), { tools })
    const answer = on['tools/call']
    on['tools/call'] = () => sleep(1000).then(answer)`),
  )
  expect(textOf(await client.via('a/seen')).match(/tools\/list/g).length).toBeLessThan(20)
})

test.each([
  ['declares no capability', 'for (const name in capabilities) delete capabilities[name]'],
  ['pages for ever', `on['tools/list'] = () => ({ tools, nextCursor: String(seen.length) })`],
  [
    'has tools that are nested thousands deep',
    `on['tools/list'] = (_, id) => {
      const deep = (depth) => '{"name":"d' + depth + '","inputSchema":' + '{"properties":{"a":'.repeat(depth) + '{}' + '}}'.repeat(depth) + '}'
      const all = [...[500, 1000, 1500, 2000, 3000, 50000].map(deep), JSON.stringify(tools[0])]
      return never(console.log('{"jsonrpc":"2.0","id":' + id + ',"result":{"tools":[' + all + ']}}'))
    }`,
  ],
])('a server that %s is listed and called', async (_, quirk) => {
  const client = await setUp().start(serving(quirk), { args: ['--pro-mode'] })
  expect(await client.text('a__seen')).toContain('tools/call')
  expect(await client.names()).toContain('a__seen')
})

test('a server that declares tools and has no such method still gives its prompts', async () => {
  const client = await setUp().start(
    serving(`on['tools/list'] = () => Promise.reject({ code: -32601, message: 'no' })
    on['prompts/list'] = () => ({ prompts: [{ name: 'p' }] })`),
  )
  expect((await client.request('prompts/list')).result.prompts).toEqual([{ name: 'a__p' }])
})

test('a malformed handshake is explained on the one line that a search shows', async () => {
  const client = await setUp().start(serving(`on.initialize = () => ({ protocolVersion: 2025, capabilities })`))
  expect(await client.text('search_tools', { query: 'seen' })).toContain('protocolVersion')
})

test('a client that writes null for no params, or a wrong kind of them, is answered', async () => {
  const client = await setUp().start({ mcpServers: {} })
  expect((await client.request('tools/list', 'null')).result.tools).not.toEqual([])
  expect((await client.request('ping', 'null')).result).toEqual({})
  expect((await client.request('tools/call', '[]')).error.code).toBe(-32600)
  expect((await client.request('logging/setLevel', { _meta: null })).error.code).toBe(-32600)
})

test.skipIf(onWindows)('a client that has stopped reading does not keep the gateway from ending', async () => {
  const { start, stub } = setUp()
  const client = await start({ mcpServers: { a: stub('a').entry }, sluice: { maxResultTokens: 0 } })
  client.child.stdout.pause()
  client.via('a/large', { bytes: 4_000_000 })
  await expect.poll(() => client.child.stdout.readableLength).toBeGreaterThan(0)
  client.child.kill('SIGTERM')
  expect(await client.exited).toBe(0)
})

test('a call whose server is edited while it starts is told so, and the next one works', async () => {
  const { sandbox, start, stub } = setUp()
  const hung = stub('hung', { hang: true })
  const client = await start({ mcpServers: { a: hung.entry } })
  const waiting = client.via('a/count')
  await expect.poll(() => hung.log('initialize')).toHaveLength(1)
  sandbox.write('config.json', { mcpServers: { a: stub('a').entry } })
  expect(textOf(await waiting)).toContain('it was stopped, as it is when its entry')
  expect(textOf(await client.via('a/count'))).toBe('1')
})

test('an error that cannot even be read fails its call alone', async () => {
  const client = await setUp().start(
    serving(`on['tools/call'] = () => Promise.reject({ code: 1, message: { toString: 1 } })`),
  )
  expect((await client.via('a/seen')).result.isError).toBe(true)
  expect(await client.names()).toContain('call_tool')
})

test('a server is not stopped as idle while a call waits for its new list', async () => {
  const server = oddServer(`on['tools/call'] = ({ name }) => {
    tools[1] = { ...tools[0], name: 'fresh' }
    on['tools/list'] = () => sleep(2500).then(() => ({ tools }))
    changed('tools')
    return { content: [{ type: 'text', text: name }] }
  }`)
  const client = await setUp().start({ mcpServers: { a: { ...server, idleTimeoutMs: 1500 } } })
  await client.via('a/seen')
  expect(textOf(await client.via('a/fresh'))).toBe('fresh')
})

test('a first call that waited for the listing does not start its server again', async () => {
  const { start, stub } = setUp()
  const a = stub('a')
  const client = await start({ mcpServers: { a: a.entry }, sluice: { base: ['a/*'] } })
  expect(await client.text('a__count')).toBe('1')
  expect(a.log('initialize')).toHaveLength(1)
})
