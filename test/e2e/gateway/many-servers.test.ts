import { isRunning, textOf } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { setUp, ways } from './harness.js'

describe.each(ways)('$way', ({ args, params }) => {
  async function begin(specs, more = {}, sluice = {}) {
    const { start, stub } = setUp()
    const stubs = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, stub(name, spec)]))
    const entries = Object.fromEntries(Object.entries(stubs).map(([name, { entry }]) => [name, entry]))
    const client = await start({ mcpServers: { ...entries, ...more }, sluice }, { args })
    const offered = () => (args.length > 0 ? client.names().then(String) : client.text('search_tools', { server: 'a' }))
    const call = async (tool, given = {}) => textOf(await client.request('tools/call', params(tool, given)))
    return { stubs, client, offered, call }
  }

  test('a server keeps its state beside one that hangs, one without its key and one without its script', async () => {
    const gone = { command: process.execPath, args: ['no-such-script.js'] }
    const { call, offered } = await begin({ hung: { hang: true }, keyless: { dieWith: 'no key' }, a: {} }, { gone })
    expect([await call('count'), await call('count')]).toEqual(['1', '2'])
    expect(await offered()).toContain('count')
  })

  test('25 tools in pages of 10 are all offered, and the last can be called', async () => {
    const tools = Array.from({ length: 25 }, (_, at) => `tool${at}`)
    const { call, offered } = await begin({ a: { tools, pageSize: 10 } })
    expect((await offered()).match(/a(?:__|\/)tool\d+/g)).toHaveLength(25)
    expect(await call('tool24')).toContain('tool24')
  })

  test('a name that is on two servers, and twice on one, is offered once and reaches its own server', async () => {
    const { call, offered, stubs } = await begin({ b: { tools: ['search'] }, a: { tools: ['search', 'search'] } })
    expect((await offered()).match(/a(?:__|\/)search/g)).toHaveLength(1)
    await call('search')
    expect([stubs.a, stubs.b].map((stub) => stub.log('tools/call').length)).toEqual([1, 0])
  })

  test('a long or odd name is called under the name that is offered, and can be denied under it', async () => {
    const tools = ['x'.repeat(80), 'a.b/c']
    const namesIn = (text) => text.match(/a(?:__|\/)(?:x|a.b)[^\s,]+/g)
    const { client, offered } = await begin({ a: { tools } })
    const names = namesIn(await offered())
    const answers = await Promise.all(names.map((name) => (args.length > 0 ? client.call(name) : client.via(name))))
    expect(answers.map((answer) => JSON.parse(textOf(answer)).name)).toEqual(tools)
    expect(namesIn(await (await begin({ a: { tools } }, {}, { deny: names })).offered())).toBeNull()
  })

  test("a server's instructions are passed on", async () => {
    const { start, stub } = setUp()
    const config = { mcpServers: { a: stub('a', { instructions: 'Mind the gap.' }).entry } }
    await (await start(config)).request('prompts/list')
    const client = await start(config, { args })
    expect(args.length > 0 ? client.instructions : await client.text('search_tools', { server: 'a' })).toContain(
      'Mind the gap.',
    )
  })

  test('a server that is slow to start and called at once is started once', async () => {
    const { call, stubs } = await begin({ a: { startDelayMs: 1000 } })
    expect((await Promise.all([call('count'), call('count')])).sort()).toEqual(['1', '2'])
    expect(stubs.a.log('start')).toHaveLength(1)
  })

  test('a call that comes while the server is stopped after its listing waits for the old process to end', async () => {
    const { client, call, stubs } = await begin({ a: { stubborn: true } })
    await client.request('prompts/list')
    const { pid } = JSON.parse(await call('whereabouts'))
    expect(
      stubs.a
        .log('start')
        .map((start) => start.pid)
        .filter(isRunning),
    ).toEqual([pid])
  })
})
