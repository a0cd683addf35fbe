import { bins, isRunning, processTree, sdkServer, textOf } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

const changes = (client) =>
  client.notifications.filter(({ method }) => method === 'notifications/tools/list_changed').length

test('servers that hang, die or are missing cost only their own tools, and are named', async () => {
  const { start, stub } = setUp()
  const mcpServers = {
    good: stub('good').entry,
    hung: stub('hung', { hang: true }).entry,
    dying: stub('dying', { dieWith: 'no API key' }).entry,
    missing: { command: 'no-such-program' },
  }
  const client = await start({ mcpServers })
  expect(await client.names()).toContain('search_tools')
  expect(textOf(await client.via('good/echo', { message: 'hi' }))).toBe('hi')
  const lines = (await client.text('search_tools', { query: 'echo', limit: 1 })).split('\n')
  expect(lines.slice(1)).toEqual([
    'Still starting, so missing here: hung.',
    'Server dying is not available: it exited with code 1.',
    'Server missing is not available: the command "no-such-program" was not found.',
  ])
  expect(textOf(await client.via('dying/echo'))).toContain('no API key')
})

test('a server that is late for the first list arrives by list_changed', async () => {
  const { start, stub } = setUp()
  const client = await start(
    { mcpServers: { late: stub('late', { tools: ['echo'], startDelayMs: 12_000 }).entry } },
    { args: ['--pro-mode'] },
  )
  expect(await client.names()).toEqual(['read_result'])
  await expect.poll(() => changes(client)).toBe(1)
  expect(await client.names()).toEqual(['read_result', 'late__echo'])
})

test('a tool that a server adds is announced when it is listed, and found when it is not', async () => {
  const { start, stub } = setUp()
  const config = { mcpServers: { a: stub('a').entry } }
  const [direct, searching] = [await start(config, { args: ['--pro-mode'] }), await start(config)]
  await direct.names()
  const before = changes(direct)
  for (const client of [direct, searching]) await client.call('a/add_tool', { name: 'newcomer' })
  await expect.poll(() => changes(direct)).toBeGreaterThan(before)
  await expect.poll(() => searching.text('search_tools', { query: 'newcomer' })).toContain('a/newcomer')
  expect(changes(searching)).toBe(0)
})

test.each([
  ['its input closes', (child) => child.stdin.end()],
  ['SIGTERM', (child) => child.kill('SIGTERM')],
  ['SIGKILL', (child) => child.kill('SIGKILL')],
])('after %s nothing is left, not even a server that ignores it', async (_, end) => {
  const { start, stub } = setUp()
  const a = stub('a', { stubborn: true, grandchild: 'detached' })
  const b = stub('b', { grandchild: 'attached' })
  const client = await start({ mcpServers: { a: a.entry, b: b.entry } })
  await Promise.all([client.via('a/count'), client.via('b/count')])
  const pids = processTree(client.child.pid).map(({ pid }) => pid)
  expect(pids).toEqual(expect.arrayContaining([a, b].map((server) => server.log('grandchild').at(-1).pid)))
  end(client.child)
  await expect.poll(() => pids.filter(isRunning)).toEqual([])
})

test('an edited config is applied live, and a broken edit keeps the old one', async () => {
  const { sandbox, start, stub } = setUp()
  const [a, b] = [stub('a', { tools: ['count'] }), stub('b', { tools: ['count', 'echo'] })]
  const client = await start({ mcpServers: { a: a.entry } }, { args: ['--pro-mode'] })
  expect(await client.text('a__count')).toBe('1')

  sandbox.write('config.json', { mcpServers: { a: a.entry, b: b.entry }, sluice: { deny: ['b/echo'] } })
  await expect.poll(() => client.names()).toEqual(['read_result', 'a__count', 'b__count'])
  sandbox.write('config.json', '{"mcpServers": {')
  await expect.poll(() => client.stderr).toMatch(/the old one stays in use.*config\.json:1:17/)
  expect(await client.text('a__count')).toBe('2')
  expect(await client.text('b__count')).toBe('1')
})

test('a config that lists the gateway itself does not recurse', async () => {
  const { sandbox, start, stub } = setUp()
  const a = stub('a', { tools: ['echo'] })
  const self = { command: process.execPath, args: [bins.gateway, '--config', sandbox.write('config.json', '')] }
  const client = await start({ mcpServers: { a: a.entry, self } }, { args: ['--pro-mode'] })
  expect(await client.names()).toEqual(['read_result', 'a__echo'])
  expect(a.log('start')).toHaveLength(1)
})

test('several gateways share one cache', async () => {
  const { sandbox, start, stub } = setUp()
  const config = sandbox.write('shared.json', { mcpServers: { a: stub('a', { tools: ['echo'] }).entry } })
  const names = async () => (await start(config, { args: ['--pro-mode'] })).names()
  for (const listed of [...(await Promise.all([names(), names(), names()])), await names()])
    expect(listed).toEqual(['read_result', 'a__echo'])
})

test('a line that is no message gets an error, and the gateway goes on', async () => {
  const client = await setUp().start({ mcpServers: {} })
  client.child.stdin.write('not json\n[]\n\n')
  expect((await client.request('no/such/method')).error.code).toBe(-32601)
  expect((await client.request('tools/call', { name: 7 })).error.code).toBe(-32602)
  expect((await client.request('ping')).result).toEqual({})
})

test('a subscription outlasts an edit that disables its server for a while', async () => {
  const { sandbox, start } = setUp()
  const { entry } = sdkServer(sandbox, 'a', '1.x')
  const client = await start({ mcpServers: { a: entry } }, { args: ['--pro-mode'] })
  await client.request('resources/subscribe', { uri: 'test://one' })
  sandbox.write('config.json', { mcpServers: { a: { ...entry, disabled: true } } })
  await expect.poll(client.names).not.toContain('a__touch')
  sandbox.write('config.json', { mcpServers: { a: entry } })
  async function heardAfterTouch() {
    await client.call('a__touch', { uri: 'test://one' }).catch(() => {})
    return client.notifications.map(({ method }) => method)
  }
  await expect.poll(heardAfterTouch).toContain('notifications/resources/updated')
})
