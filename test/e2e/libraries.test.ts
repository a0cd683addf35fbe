// The published packages as a program gets them: built apart, each with its own copy of what it bundles.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as catalogPackage from '@sluice-mcp/catalog'
import * as gatewayPackage from '@sluice-mcp/gateway-mcp'
import { createSandbox, referenceServers, repositoryRoot, stubServer, textOf } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

const { CatalogError, openCatalog, parseJson, stringifyJson } = catalogPackage
const { openGateway, serveHttp } = gatewayPackage

function setUp(open, { sluice, entry, ...options } = {}) {
  const sandbox = createSandbox()
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'XDG_STATE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, sandbox.home)
  const stub = stubServer(sandbox, 'a')
  const mcpServers = { a: { ...stub.entry, ...entry }, everything: referenceServers.everything() }
  const opened = open({ mcpServers, sluice }, { env: sandbox.env, ...options })
  onTestFinished(async () => {
    await opened.close()
    vi.unstubAllEnvs()
    sandbox.remove()
  })
  return { opened, sent: () => stub.log('tools/call').map(({ params }) => params.name) }
}

test.each([
  ['packages/catalog', catalogPackage],
  ['apps/gateway-mcp', gatewayPackage],
])('%s exports at most 15 names, each in its README', (folder, exported) => {
  const readme = readFileSync(join(repositoryRoot, folder, 'README.md'), 'utf8')
  expect(Object.keys(exported).length).toBeLessThanOrEqual(15)
  expect(Object.keys(exported).filter((name) => !readme.includes(`\`${name}`))).toEqual([])
})

describe('the catalog', () => {
  test('runs no tool that the config denies, by any way', async () => {
    const { opened: catalog, sent } = setUp(openCatalog, {
      sluice: { deny: ['a/count', 'everything'] },
      entry: { excludeTools: ['slow'] },
    })
    const hidden = { code: 'UNKNOWN_TOOL', hidden: { reason: 'denied by "a/count"' } }
    for (const name of ['a/count', 'a__count', 'count']) await expect(catalog.call(name)).rejects.toMatchObject(hidden)
    await expect(catalog.upstream('a').request('tools/call', { name: 'count' })).rejects.toMatchObject(hidden)
    await expect(catalog.upstream('a').request('tools/call', { name: 'slow' })).rejects.toThrow('Unknown tool')
    expect((await catalog.tools()).map(({ id }) => id)).not.toContain('a/count')
    await catalog.call('a/echo', { message: 'hi' })
    expect(sent()).toEqual(['echo'])
  })

  test('lists no tool that the config denies, also in a view that allows it', async () => {
    const { opened: catalog } = setUp(openCatalog, { sluice: { deny: ['a/count', 'everything'] } })
    const view = catalog.view({ decide: () => ({ callable: true, reason: '' }), reaches: () => true })
    await view.discover()
    expect(view.index.tools).toEqual(await catalog.tools())
    expect(view.servers.map(({ name }) => name)).toEqual(['a'])
  })

  test.each([{ deny: ['drop'] }, { Sluice: { deny: ['drop'] } }, { sluice: { denny: ['drop'] } }])(
    'refuses %j, which would deny nothing',
    (slip) => expect(() => openCatalog({ mcpServers: {}, ...slip })).toThrow(/did you mean|belongs under/),
  )

  test("an entry's exclusion takes the spellings of a denial, and a slip in one is pointed out", async () => {
    const onWarning = vi.fn()
    const { opened: catalog } = setUp(openCatalog, { entry: { excludeTools: ['a.slow', 'cuont'] }, onWarning })
    expect((await catalog.tools()).map(({ id }) => id)).not.toContain('a/slow')
    expect(onWarning).toHaveBeenCalledWith('Server a has no tool "cuont" to exclude. Its entry may mean "count".')
  })

  test('gets prompts and reads resources', async () => {
    const { opened: catalog } = setUp(openCatalog)
    const { messages } = await catalog.getPrompt('everything/args-prompt', { city: 'Hanoi' })
    expect(messages[0].content.text).toContain('Hanoi')
    const { contents } = await catalog.readResource('demo://resource/dynamic/text/1')
    expect(contents[0].text).toContain('Resource 1')
    await expect(catalog.getPrompt('everything/args-promt')).rejects.toThrow('Did you mean everything/args-prompt')
  })
})

describe('between the two libraries', () => {
  test('a 64-bit integer keeps its digits, both ways', async () => {
    const caller = setUp(openGateway).opened.caller()
    const big = '"id":9007199254740993'
    expect(textOf(await caller.call('a/request_line', parseJson(`{${big}}`)))).toContain(big)
    const result = await caller.call('a/verbatim', { json: `{"content":[],"structuredContent":{${big}}}` })
    expect(stringifyJson(result)).toContain(big)
  })

  test("the gateway's errors are the catalog's", async () => {
    const caller = setUp(openGateway, { entry: { command: 'no-such-command' } }).opened.caller()
    await expect(caller.call('a/echo')).rejects.toBeInstanceOf(CatalogError)
    expect(new Error('other')).not.toBeInstanceOf(CatalogError)
  })
})

test.each([
  ['a catalog', () => setUp(openCatalog).opened],
  ["a gateway's caller", () => setUp(openGateway).opened.caller()],
])('%s sends arguments as they were at the call, or not at all', async (_, open) => {
  const caller = open()
  const args = {}
  const calls = ['one', 'two'].map((message) => caller.call('a/echo', Object.assign(args, { message })))
  expect((await Promise.all(calls)).map(textOf)).toEqual(['one', 'two'])
  for (const count of [Number.NaN, 1n]) {
    await expect(caller.call('a/echo', { count })).rejects.toMatchObject({ code: 'BAD_ARGUMENTS', ran: false })
  }
})

test('a closed gateway starts no server for a new caller', async () => {
  const { opened, sent } = setUp(openGateway)
  await opened.close()
  await expect(opened.caller().call('a/count')).rejects.toMatchObject({ ran: false })
  expect(sent()).toEqual([])
})

describe('hooks', () => {
  test("a script's report does not say that a call may have run, if a guard refused it", async () => {
    const guard = () => Promise.reject(new Error('Not today.'))
    const report = textOf(await setUp(openGateway, { guard }).opened.caller().runScript('await call("a/count")'))
    expect(report).toContain('Not today.')
    expect(report).not.toContain('may or may not')
  })

  test('a guard is awaited, sees the arguments, and its refusal keeps the call from the server', async () => {
    const guard = async (_tool, { args }) => {
      await new Promise((resolve) => setImmediate(resolve))
      if (args.message === 'no') throw new Error('Refused.')
    }
    const records = []
    const { opened, sent } = setUp(openGateway, { guard, onCall: (record) => records.push(record) })
    await expect(opened.caller().call('a/echo', { message: 'no' })).rejects.toThrow('Refused.')
    expect(sent()).toEqual([])
    await opened.caller().call('a/echo', { message: 'yes' })
    expect(records).toMatchObject([
      { sent: false, tool: { id: 'a/echo' }, error: { message: 'Refused.' } },
      { sent: true, args: { message: 'yes' } },
    ])
  })

  test("a caller's and a call's hooks are added to the gateway's, also in a script", async () => {
    const order = []
    const hooks = (name) => ({ guard: () => order.push(name) })
    const caller = setUp(openGateway, hooks('gateway')).opened.caller(hooks('caller'))
    await caller.with({ owner: 'other', guard: undefined }).call('a/count', {}, {}, hooks('call'))
    await caller.runScript('await call("a/count")')
    expect(order).toEqual(['gateway', 'caller', 'call', 'gateway', 'caller'])
  })

  test.each([
    ['throws', () => JSON.parse('{')],
    ['rejects', () => Promise.reject(new Error('full disk'))],
    ['never ends', () => new Promise(() => {})],
  ])('an onCall that %s costs neither the result nor the next hook', async (_, onCall) => {
    const next = vi.fn()
    const caller = setUp(openGateway, { onCall }).opened.caller({ onCall: next })
    expect(textOf(await caller.call('a/count'))).toBe('1')
    expect(next).toHaveBeenCalledOnce()
  })

  test('a large result that the store refuses goes out whole', async () => {
    const result = { content: [{ type: 'text', text: 'a line\n'.repeat(20_000) }] }
    const store = { put: () => Promise.reject(new Error('down')), slice: async () => undefined }
    const caller = setUp(openGateway, { store }).opened.caller()
    expect(await caller.call('a/verbatim', { json: JSON.stringify(result) })).toEqual(result)
  })
})

test('an option that is not known is refused', async () => {
  const config = { mcpServers: {} }
  const gateway = openGateway(config)
  expect(() => openCatalog(config, { cachefolder: 'x' })).toThrow('Did you mean cacheFolder')
  expect(() => openGateway(config, { scopes: {} })).toThrow('Did you mean scope?')
  expect(() => gateway.caller({ gaurd() {} })).toThrow('Did you mean guard?')
  await expect(gateway.caller().call('a/b', {}, {}, { trimm: false })).rejects.toThrow('Did you mean trim?')
  await expect(serveHttp(gateway, { port: 0, caller: { scopes: {} } })).rejects.toThrow('Did you mean scope?')
  for (const caller of [openCatalog(config), gateway.caller()])
    await expect(caller.call('a/b', {}, { singal: 1 })).rejects.toThrow('Did you mean signal')
  await expect(serveHttp(gateway, { port: 0, tokens: 'x' })).rejects.toThrow('Did you mean token?')
})
