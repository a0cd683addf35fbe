import { join } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

function twoServers() {
  const context = setUp()
  const a = context.stub('a', {
    tools: ['echo', 'count', 'delete_secret'],
    prompts: [{ name: 'greet' }],
    resources: [{ name: 'r', uri: 'a://r' }],
    instructions: 'Mind the gap.',
  })
  const b = context.stub('b', {
    tools: ['echo', 'hidden_gem'],
    prompts: [{ name: 'hello' }],
    resources: [{ name: 'r', uri: 'b://r' }],
  })
  const sluice = { groups: { talk: ['*/echo'] }, presets: { counting: { tools: ['count'] } }, deny: ['*/delete_*'] }
  return { ...context, a, b, config: { mcpServers: { a: a.entry, b: b.entry }, sluice } }
}

test.each([
  [{ env: { GROUPS: 'a' } }, ['a__echo', 'a__count']],
  [{ env: { SLUICE_GROUPS: 'talk', PRESET: 'counting' } }, ['a__echo', 'a__count', 'b__echo']],
  [{ env: { TOOLS: 'b/echo' }, args: ['--tools', 'hidden_gem'] }, ['b__hidden_gem']],
  [{ env: { PRO_MODE: 'true', GROUPS: 'b' } }, ['a__echo', 'a__count', 'b__echo', 'b__hidden_gem']],
  [{ args: ['--pro-mode', '--read-only'] }, ['a__echo', 'b__echo']],
])('%j lists its tools and read_result', async (options, names) => {
  const { start, config } = twoServers()
  expect(await (await start(config, options)).names()).toEqual(['read_result', ...names])
})

test('base is listed beside the base tools', async () => {
  const { start, config } = twoServers()
  const client = await start({ ...config, sluice: { base: ['a/count'] } })
  expect((await client.names()).slice(-2)).toEqual(['read_result', 'a__count'])
  expect(await client.text('a__count')).toBe('1')
})

test('a tool outside the scope cannot be listed, found, described, suggested or called, by any spelling', async () => {
  const { start, config, a, b } = twoServers()
  await (await start(config, { args: ['--pro-mode'] })).names()
  const client = await start(config, { args: ['--groups', 'a', '--expose', 'search', '--code'] })
  const seen = [
    client.instructions,
    JSON.stringify(await client.request('tools/list')),
    ...(await Promise.all(
      [{}, { server: 'a' }, { query: 'delete secret' }, { query: 'hidden gem' }].map((args) =>
        client.text('search_tools', args),
      ),
    )),
    await client.text('describe_tools', { tools: ['a/delete_secre', 'hidden_ge'] }),
    await client.text('call_tool', { tool: 'a/delete_secrex' }),
    await client.text('run_code', { code: 'return search("hidden gem, delete secret")' }),
  ]
  expect(seen.join('\n')).not.toMatch(/delete_secret|hidden_gem/)

  for (const [server, tool] of [
    ['a', 'delete_secret'],
    ['b', 'hidden_gem'],
  ]) {
    for (const name of [
      tool,
      `${server}/${tool}`,
      `${server}__${tool}`,
      `${server}/${tool.toUpperCase()}`,
      ` ${server}/${tool}`,
      `a/../${server}/${tool}`,
    ]) {
      const code = `return call(${JSON.stringify(name)}, {})`
      const answers = [
        client.call(name),
        client.via(name),
        client.call('describe_tools', { tools: [name] }),
        client.call('run_code', { code }),
      ]
      for (const { result } of await Promise.all(answers)) expect(result.isError).toBe(true)
    }
  }
  expect([...a.log('tools/call'), ...b.log('tools/call')]).toEqual([])
  expect(b.log('start')).toHaveLength(1)
})

test('with a direct scope the base tools are gone', async () => {
  const { start, config, b } = twoServers()
  const client = await start(config, { env: { GROUPS: 'a' } })
  expect((await client.via('b/echo', { message: 'x' })).result.isError).toBe(true)
  expect(b.log('start')).toEqual([])
})

test('only the prompts and resources of servers in scope pass through', async () => {
  const { start, config } = twoServers()
  const client = await start(config, { env: { TOOLS: 'count' } })
  expect((await client.request('prompts/list')).result.prompts).toEqual([{ name: 'a__greet' }])
  expect((await client.request('resources/list')).result.resources).toEqual([{ name: 'r', uri: 'a://r' }])
  expect((await client.request('prompts/get', { name: 'b__hello' })).error.code).toBe(-32602)
  expect((await client.request('resources/read', { uri: 'sluice://b/b://r' })).line).not.toContain('b.json')
})

test('call_readonly_tool refuses a tool that is not marked, also one that was when it was stored', async () => {
  const { start, stub } = setUp()
  const peek = (readOnlyHint) => ({ tools: [{ name: 'peek', annotations: { readOnlyHint } }, 'echo'] })
  const a = stub('a', peek(true))
  expect(await (await start({ mcpServers: { a: a.entry } })).text('search_tools', { query: 'peek' })).toMatch(
    /^a\/peek.*\[read\]/,
  )
  a.change(peek(false))
  const client = await start({ mcpServers: { a: a.entry } })
  expect(await client.text('call_readonly_tool', { tool: 'a/peek' })).toContain('not marked read-only')
  expect(await client.text('call_readonly_tool', { tool: 'a/echo', args: { message: 'hi' } })).toBe('hi')
  expect(a.log('tools/call')).toHaveLength(1)
})

test.each([
  [['--groups', 'tak'], 'Unknown group "tak". Did you mean talk'],
  [['--preset', 'countin'], 'Did you mean counting?'],
  [['--tools', 'a/cuont'], 'Did you mean a/count'],
  [['--tools', 'echo'], 'Name one of: a/echo, b/echo'],
  [['--gropus', 'a'], "Unknown option '--gropus'"],
])('%j stops the start', async (args, message) => {
  const { spawn, config } = twoServers()
  const client = spawn(config, { args })
  await client.initialize()
  expect((await client.request('tools/list')).result).toBeUndefined()
  expect(await client.exited).toBe(2)
  await expect.poll(() => client.stderr).toContain(message)
})

test('a wrong tool name is reported also when no client ever speaks', async () => {
  const { spawn, config } = twoServers()
  expect(await spawn(config, { args: ['--tools', 'nothing'] }).exited).toBe(2)
})

test('a tool that is newer than the stored listing is no reason to stop', async () => {
  const { start, config, a } = twoServers()
  await (await start(config, { args: ['--pro-mode'] })).names()
  a.change({ tools: ['brand_new'] })
  expect(await (await start(config, { args: ['--tools', 'a/brand_new'] })).names()).toContain('a__brand_new')
})

test('a tool of an unreachable server, and a deny that matches nothing, only warn', async () => {
  const { start, config } = twoServers()
  const mcpServers = { a: config.mcpServers.a, c: { command: 'x', env: { KEY: '${NO_SUCH_KEY}' } } }
  const client = await start({ mcpServers, sluice: { deny: ['a/drop_*'] } }, { args: ['--tools', 'c/thing,a/count'] })
  expect(await client.names()).toEqual(['read_result', 'a__count'])
  for (const warning of ['not up: c', '"a/drop_*" in deny matches no tool', 'NO_SUCH_KEY is not set']) {
    await expect.poll(() => client.stderr).toContain(warning)
  }
})

test.each([
  [{ sluice: { denny: [] } }, /config\.json:1:\d+: sluice: unknown key "denny"\. Did you mean "deny"\?/],
  [{ Sluice: { deny: [] } }, /did you mean "sluice"/],
  [{ deny: [] }, /belongs under "sluice"/],
  [{ mcpServers: { a: { command: 'x', deny: [] } } }, /a\.deny: this key belongs under "sluice"/],
])('%j in the config stops the start', async (more, message) => {
  const client = setUp().spawn({ mcpServers: {}, ...more })
  expect(await client.exited).toBe(2)
  await expect.poll(() => client.stderr).toMatch(message)
})

test("the user's own config is found, and one in the working folder is not", async () => {
  const { sandbox, spawn, start, config, a } = twoServers()
  sandbox.write('project/.mcp.json', config)
  expect(await spawn().exited).toBe(2)
  expect(a.log('start')).toEqual([])
  sandbox.write('home/.claude/.mcp.json', config)
  expect(await (await start()).text('a/count')).toBe('1')
})

test('the example config scopes the sample server, and its pages are stripped', async () => {
  const { start } = setUp()
  const config = join(repositoryRoot, 'apps/gateway-mcp/examples/sluice.json')
  expect(await (await start(config, { env: { PRO_MODE: 'true' } })).names()).toHaveLength(34)
  const scrape = async (env) =>
    (await start(config, { env })).text('web__scrape_as_markdown', { url: 'https://example.com' })
  expect(await scrape({ PRESET: 'price-monitor' })).not.toContain('](')
  const client = await start(config)
  expect(await client.text('web/scrape_as_markdown', { url: 'https://example.com/README.md' })).toContain('](')
  expect(await scrape({ PRESET: 'price-monitor', STRIP_MARKDOWN: 'false' })).toContain('](')
})
