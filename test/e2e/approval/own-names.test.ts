import { bins, WireClient } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { DB_TOOLS, setUp, tool, userClient } from './harness.js'

const SHOWS_APPS = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } } }
const pay = tool('pay', { _meta: { 'anthropic/requiresUserInteraction': true } })
const chart = tool('chart', { annotations: { readOnlyHint: true }, _meta: { ui: { resourceUri: 'ui://db/chart' } } })
const zoom = tool('zoom', { _meta: { ui: { visibility: ['app'] } } })
const serversTools = async (client) => (await client.tools()).filter(({ _meta }) => !_meta?.['anthropic/alwaysLoad'])

test.each(['2025', '2026'])(
  'a tool that needs the user is left to a %s client, under its own name',
  async (generation) => {
    const { connect, sent } = setUp({ tools: [...DB_TOOLS, pay], startDelayMs: 500 })
    const client = await connect({ generation, sluice: { allow: ['*'] } })
    await client.listenForListChanges()
    expect(await client.via('db/pay')).toBe(
      'Not run: db/pay is marked as needing the user. Call the tool db__pay itself.',
    )
    expect(await client.call('run_code', { code: 'await call("pay")' })).toContain('db__pay itself')
    expect(await client.call('db/pay')).toContain('db__pay itself')
    await expect.poll(() => client.notified('tools/list_changed')).toHaveLength(1)
    expect(await serversTools(client)).toEqual([{ ...pay, name: 'db__pay' }])
    await client.call('db__pay')
    expect({ sent: sent(), asked: client.asked }).toEqual({ sent: ['pay'], asked: [] })
  },
)

test('a client that cannot be asked gets the tools under ask by name, from its first list on', async () => {
  const { connect, sent } = setUp()
  const client = await connect({ capabilities: { elicitation: { url: {} } }, sluice: { ask: ['db/drop'] } })
  expect((await serversTools(client)).map(({ name }) => name)).toEqual(['db__drop'])
  expect(await client.via('db/drop')).toContain('db__drop itself')
  await client.via('db/query')
  await client.call('db__drop')
  expect(sent()).toEqual(['query', 'drop'])
})

test("in a scope, a tool's own name is the client's to approve, and a script's call is not", async () => {
  const { connect, sent } = setUp()
  const client = await connect({ args: ['--pro-mode', '--code'] })
  await client.call('db__drop')
  expect(client.asked).toEqual([])
  expect(await client.call('run_code', { code: 'await call("db/drop")' })).toContain('Not run')
  expect(sent()).toEqual(['drop'])
})

test.each([[['--code']], [['--code', '--pro-mode']]])('a model never gets a tool for apps %j', async (args) => {
  const { connect, sent, db } = setUp({ tools: [chart, zoom] })
  const client = await connect({ capabilities: {}, args })
  expect(await client.call('run_code', { code: 'return await search("zoom")' })).toBe('[]')
  expect(await client.call('run_code', { code: 'await call("db/chart"); await call("db/zoom")' })).toContain('Unknown')
  for (const name of ['zoom', 'db__zoom']) expect(await client.call(name)).toContain('Unknown tool')
  expect(JSON.stringify(await client.tools())).not.toContain('zoom')
  expect(sent()).toEqual(['chart'])
  expect(db.log('initialize')[0].params.capabilities).toEqual({})
})

test.each(['2025', '2026'])("in a %s client that shows MCP Apps, a server's view works", async (generation) => {
  const { sandbox, stub, db, sent } = setUp({ tools: [chart, zoom, 'large'], resources: [] })
  const other = stub('other', { tools: [tool('zoom')], resources: [] })
  const mcpServers = { db: db.entry, other: other.entry }
  const client = await userClient(generation, SHOWS_APPS).overStdio(sandbox, { mcpServers })
  const listed = (await serversTools(client)).map(({ name, _meta }) => [name, _meta.ui])
  expect(listed).toEqual([
    ['db__chart', { resourceUri: 'ui://db/chart' }],
    ['chart', { resourceUri: 'ui://db/chart', visibility: ['app'] }],
    ['zoom', { visibility: ['app'] }],
    ['large', { visibility: ['app'] }],
  ])
  expect(db.log('initialize')[0].params.capabilities).toEqual(SHOWS_APPS)
  expect(await client.via('db/chart')).toContain('db__chart itself')
  expect(await client.via('db/zoom')).toContain('Unknown tool')

  await client.call('db__chart')
  await client.sdk.readResource({ uri: 'ui://db/chart' })
  await client.call('zoom')
  expect(await client.call('large', { bytes: 320_000 })).toHaveLength(320_000)
  expect(sent()).toEqual(['chart', 'zoom', 'large'])
  expect(db.log('resources/read')).toHaveLength(1)
})

test('in place, every tool is listed as it is, and is left to the client', async () => {
  const { sandbox, db, sent } = setUp({ tools: [pay, zoom] })
  const args = [bins.gateway, 'wrap', '--name', 'db', '--', db.entry.command, ...db.entry.args]
  const client = new WireClient(process.execPath, args, { env: sandbox.env, cwd: sandbox.project })
  onTestFinished(() => client.close())
  await client.initialize({ elicitation: {} })
  expect((await client.request('tools/list')).result.tools).toEqual([pay, zoom])
  for (const name of ['pay', 'zoom']) await client.call(name)
  expect(sent()).toEqual(['pay', 'zoom'])
})
