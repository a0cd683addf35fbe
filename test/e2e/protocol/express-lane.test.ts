import { cpSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { bins, textOf, WireClient } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { setUp } from '../gateway/harness.js'
import { oddServer } from '../gateway/odd-server.js'
import { setUp as setUpHttp, wireClient } from '../http/harness.js'

const envelope = (version = '2026-07-28', capabilities = {}) => ({
  'io.modelcontextprotocol/protocolVersion': version,
  'io.modelcontextprotocol/clientCapabilities': capabilities,
})
const modern = (client, method, params, ...rest) => client.request(method, { _meta: envelope(), ...params }, ...rest)

const server = oddServer(`
  tools[0].execution = { taskSupport: 'optional' }
  on['tools/call'] = ({ arguments: { result, error, change } }) => (change && changed(change), error ? Promise.reject(error) : result)
  on['prompts/list'] = () => ({ prompts: [{ name: 'p' + seen.length * seen.includes('tools/call') }] })
  on['resources/list'] = () => ({ resources: [{ name: 'r', uri: 'test://r' }] })
  on['resources/read'] = ({ uri }) => ({ contents: [{ uri, text: 'hi' }], ttlMs: 5, cacheScope: 'all' })`)
const config = { mcpServers: { a: server }, sluice: { base: ['a/*'] } }
const call = (args) => ['tools/call', { name: 'a__seen', arguments: args }]

test('a 2026-07-28 client is answered on stdio as the SDK answers it over HTTP', async () => {
  const [lane, sdk] = [setUp().spawn(config), await wireClient(await setUpHttp().start(config), '2026')]
  for (const [method, params] of [
    ['prompts/list'],
    ['tools/list'],
    ['resources/list'],
    ['server/discover'],
    ['resources/templates/list'],
    ['resources/read', { uri: 'test://r' }],
    ['prompts/get', { name: 'none' }],
    ['tools/call', { name: 'search_tools', arguments: { query: 'seen' } }],
    call({ result: {} }),
    call({ result: { content: [], structuredContent: [1], _meta: { own: 1 } } }),
    call({ error: { code: -32002, message: 'Gone', data: { uri: 'x' } } }),
  ]) {
    const [ours, theirs] = [await modern(lane, method, params), await sdk.request(method, params)]
    expect([method, ours.result, ours.error]).toEqual([method, theirs.result, theirs.error])
  }
})

test.each(['2025', '2026'])("a %s client's usual conversation does not load the SDK's server", async (generation) => {
  const { sandbox, launch } = setUp()
  const dist = join(sandbox.root, 'dist')
  cpSync(dirname(bins.gateway), dist, { recursive: true, filter: (path) => !basename(path).startsWith('sdk-stdio') })
  sandbox.write('package.json', { type: 'module' })
  const { args, ...options } = launch(config)
  const client = new WireClient(process.execPath, args.with(0, join(dist, basename(bins.gateway))), options)
  onTestFinished(() => client.close())
  const ask = (...request) => (generation === '2025' ? client.request(...request) : modern(client, ...request))
  if (generation === '2025') {
    expect((await client.initialize()).result.protocolVersion).toBe('2025-11-25')
    expect((await ask('ping')).result).toEqual({})
  } else {
    expect((await ask('server/discover')).result.supportedVersions).toEqual(['2026-07-28'])
    void ask('subscriptions/listen', { notifications: { toolsListChanged: true } })
  }
  expect((await ask('tools/list')).result.tools.at(-1).name).toBe('a__seen')
  expect(textOf(await ask(...call({ result: { content: [{ type: 'text', text: 'done' }] } })))).toBe('done')
  // What does need it shows that it is not there.
  expect((await ask('no/such/method')).error.message).toBe('The server exited.')
})

describe('the generation', () => {
  test('is not settled by a refused revision, a probe or a ping', async () => {
    const { spawn, stub } = setUp()
    const a = stub('a')
    const client = spawn({ mcpServers: { a: a.entry } })
    const refusal = await client.request('server/discover', { _meta: envelope('2099-01-01') })
    expect(refusal.error).toMatchObject({ code: -32022, data: { supported: ['2026-07-28'] } })
    expect((await modern(client, 'server/discover')).result.resultType).toBe('complete')
    expect((await client.request('ping')).result).toEqual({})
    // Longer than the gateway waits before it lists servers in the background.
    await sleep(500)
    await client.initialize({ sampling: {} })
    expect((await client.request('logging/setLevel', { level: 'error' })).result).toEqual({})
    expect((await client.call('call_tool', { tool: 'a/count' })).result).not.toHaveProperty('resultType')
    expect(a.log('initialize').map(({ params }) => params.capabilities)).toEqual([{ sampling: {} }])
  })

  test('stays 2026-07-28 after a request, also for the SDK when it loads later', async () => {
    const client = setUp().spawn(config)
    expect((await modern(client, 'tools/list')).result.resultType).toBe('complete')
    expect((await client.initialize()).error.code).toBe(-32022)
    expect((await client.request('tools/list')).error.message).toContain('envelope')
    expect((await modern(client, 'no/such/method')).error.code).toBe(-32601)
    expect((await modern(client, 'tools/call', {})).error.code).toBe(-32602)
    expect((await modern(client, 'tools/list')).result.resultType).toBe('complete')
  })
})

test('what HTTP refuses is handed to the SDK and refused on stdio too, and the session goes on', async () => {
  const { spawn, stub } = setUp()
  const client = spawn({ mcpServers: { a: stub('a').entry } })
  expect((await client.request('initialize', { protocolVersion: '2025-11-25', capabilities: {} })).error).toBeDefined()
  expect((await client.initialize()).result.serverInfo.name).toBe('sluice-gateway')
  expect((await client.request('tools/call', { name: 'a__count', _meta: 'x' })).error.code).toBe(-32600)
  expect((await client.request('tools/call', { name: 'a__count' }, 1.5)).error.code).toBe(-32600)
  expect(textOf(await client.call('a__count'))).toBe('1')
})

test('a 2025 client gets an outputSchema that is no object as the SDK wraps it', async () => {
  const { start, stub } = setUp()
  const tool = { name: 'list', inputSchema: { type: 'object' }, outputSchema: { type: 'array' } }
  const config = { mcpServers: { a: stub('a', { tools: [tool] }).entry }, sluice: { maxResultTokens: 0 } }
  const client = await start(config, { args: ['--pro-mode'] })
  const { outputSchema } = (await client.request('tools/list')).result.tools.at(-1)
  expect(outputSchema).toMatchObject({ type: 'object', properties: { result: { type: 'array' } } })
})

test('each listen hears what it asked for, until it is cancelled', async () => {
  const client = setUp().spawn(config)
  const heard = (kind) =>
    client.notifications
      .filter(({ method }) => method.endsWith(kind))
      .map(({ params }) => params._meta['io.modelcontextprotocol/subscriptionId'])
  await modern(client, 'prompts/list')
  const listens = {
    one: { promptsListChanged: true },
    two: { promptsListChanged: true },
    other: { toolsListChanged: true, promptsListChanged: false },
  }
  for (const [id, notifications] of Object.entries(listens))
    void modern(client, 'subscriptions/listen', { notifications }, id)
  await expect.poll(() => heard('acknowledged')).toEqual(['one', 'two', 'other'])
  expect(client.notifications.at(-1).params.notifications).toEqual({ toolsListChanged: true })
  expect((await modern(client, 'subscriptions/listen', { notifications: 'all' })).error.code).toBe(-32602)
  client.notify('notifications/cancelled', { requestId: 'one' })
  await modern(client, ...call({ change: 'prompts', result: {} }))
  await expect.poll(() => [...new Set(heard('list_changed'))]).toEqual(['two'])
})

test.each([
  ['2026', { ...envelope(), progressToken: null }],
  ['2025', null],
])('a %s client whose first request has an odd _meta is still answered by the SDK later', async (generation, _meta) => {
  const client = setUp().spawn(config)
  await client.request('tools/list', { _meta })
  const later = await client.request('no/such/method', { _meta: generation === '2026' ? envelope() : {} })
  expect(later.error.code).toBe(-32601)
})

test.each([
  { 'io.modelcontextprotocol/clientInfo': { name: 'no version' } },
  { 'io.modelcontextprotocol/clientCapabilities': { sampling: true } },
  { 'io.modelcontextprotocol/logLevel': 'loud' },
])('a call whose envelope holds %j is refused, and the next one runs', async (fault) => {
  const { spawn, stub } = setUp()
  const client = spawn({ mcpServers: { a: stub('a').entry } })
  const count = (more) => client.request('tools/call', { name: 'a__count', _meta: { ...envelope(), ...more } })
  expect((await count(fault)).error.message).toContain('envelope')
  expect(textOf(await count())).toBe('1')
})

test('numbers in _meta keep their digits, both ways', async () => {
  const { spawn, stub } = setUp()
  const client = spawn({ mcpServers: { a: stub('a').entry } })
  const big = '"big":9007199254740993'
  const meta = `${JSON.stringify(envelope()).slice(0, -1)},${big}}`
  expect(textOf(await client.request('tools/call', `{"name":"a__request_line","_meta":${meta}}`))).toContain(big)
  const json = `{"content":[],"_meta":{${big}}}`
  expect((await modern(client, 'tools/call', { name: 'a__verbatim', arguments: { json } })).line).toContain(big)
})

test('a client that leaves has its calls cancelled', async () => {
  const { spawn, stub } = setUp()
  const a = stub('a')
  const client = spawn({ mcpServers: { a: a.entry } })
  void modern(client, 'tools/call', { name: 'a__slow', arguments: { ms: 60_000 } })
  await expect.poll(() => a.log('tools/call')).toHaveLength(1)
  await client.close()
  expect(a.log('notifications/cancelled')).toHaveLength(1)
})
