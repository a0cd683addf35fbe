import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { openCatalog, readConfig } from '@sluice-mcp/catalog'
import { createSandbox, isRunning, referenceServers, stubServer, textOf } from '@sluice-mcp/test-kit'
import { afterEach, beforeEach, expect, test } from 'vitest'

let sandbox
let opened
beforeEach(() => {
  sandbox = createSandbox()
  opened = []
})
afterEach(async () => {
  await Promise.all(opened.map((catalog) => catalog.close()))
  sandbox.remove()
})

function open(mcpServers, { env, ...options } = {}) {
  const catalog = openCatalog(
    { mcpServers },
    { env: { ...sandbox.env, ...env }, cwd: sandbox.project, cacheFolder: join(sandbox.root, 'cache'), ...options },
  )
  opened.push(catalog)
  return catalog
}
const idsOf = async (catalog) => (await catalog.tools()).map(({ id }) => id)
const storedFiles = () =>
  readdirSync(join(sandbox.root, 'cache/catalog')).map((name) => join(sandbox.root, 'cache/catalog', name))

test('a real server is listed, searched and called', async () => {
  const file = join(sandbox.root, 'memory.jsonl')
  const catalog = open({ memory: referenceServers.memory(file) })
  const [hit] = await catalog.search('create entities')
  expect(hit.id).toBe('memory/create_entities')
  await catalog.call('create_entities', { entities: [{ name: 'Ada', entityType: 'person', observations: [] }] })
  expect(readFileSync(file, 'utf8')).toContain('Ada')
})

test('every page of every list is read, and a malformed tool costs only itself', async () => {
  const many = (make) => Array.from({ length: 25 }, (_, at) => make(`n${at}`))
  const { entry } = stubServer(sandbox, 'a', {
    pageSize: 10,
    tools: [
      { name: 'bad', inputSchema: 'no' },
      7,
      { description: 'nameless' },
      'n0',
      { name: 'lax', description: null },
      ...many((name) => name),
    ],
    prompts: many((name) => ({ name })),
    resources: many((name) => ({ name, uri: `x:${name}` })),
    resourceTemplates: many((name) => ({ name, uriTemplate: `x:${name}/{id}` })),
  })
  const catalog = open({ a: entry })
  await catalog.discover()
  const { tools, prompts, resources, resourceTemplates, skipped } = catalog.upstream('a').listing
  expect([tools, prompts, resources, resourceTemplates].map(({ length }) => length)).toEqual([26, 25, 25, 25])
  expect(tools[1]).toEqual({ name: 'lax', inputSchema: { type: 'object' } })
  expect(skipped).toContain('bad')
})

test('a server started only to be listed is stopped, and a stored listing starts nothing', async () => {
  const stub = stubServer(sandbox, 'a', { tools: ['echo'] })
  await open({ a: stub.entry }).discover()
  await expect.poll(() => isRunning(stub.log('start')[0].pid)).toBe(false)

  const second = open({ a: stub.entry })
  expect(await idsOf(second)).toEqual(['a/echo'])
  expect(await second.search('echo')).toHaveLength(1)
  expect(stub.log('start')).toHaveLength(1)
  if (process.platform !== 'win32') expect(statSync(storedFiles()[0]).mode & 0o777).toBe(0o600)
})

test('a listing is stored per launch, environment and capabilities', async () => {
  const stub = stubServer(sandbox, 'a')
  const entry = { ...stub.entry, env: { MODE: '${MODE:-a}' } }
  for (const options of [
    {},
    { env: { MODE: 'b' } },
    { cwd: sandbox.home },
    { capabilities: { sampling: {} } },
    { env: { OTHER: 'x' } },
    { env: { TERM: 'x' } },
    { capabilities: { roots: {} } },
  ]) {
    await open({ a: entry }, options).discover()
  }
  expect(stub.log('start')).toHaveLength(5)
})

test('the first call starts only its server, renews its listing, and keeps it up', async () => {
  const [a, b] = ['a', 'b'].map((name) => stubServer(sandbox, name, { tools: ['echo'] }))
  await open({ a: a.entry, b: b.entry }).discover()
  a.change({ tools: ['count'] })
  const catalog = open({ a: a.entry, b: b.entry })
  const counts = await Promise.all([1, 2, 3].map(() => catalog.call('a/count')))
  expect(counts.map(textOf).sort()).toEqual(['1', '2', '3'])
  expect(await idsOf(catalog)).toEqual(['a/count', 'b/echo'])
  expect([a, b].map((stub) => stub.log('start').length)).toEqual([2, 1])
})

test('list_changed renews the listing', async () => {
  const catalog = open({ a: stubServer(sandbox, 'a', { tools: ['add_tool'] }).entry })
  await catalog.call('a/add_tool', { name: 'late' })
  await expect.poll(() => idsOf(catalog)).toEqual(['a/add_tool', 'a/late'])
})

test.each([
  ['old', (text) => text.replace(/"savedAt":\d+/, '"savedAt":1000')],
  ['torn', (text) => text.slice(0, 40)],
  ['of another format', (text) => text.replace('"format":2', '"format":1')],
])('a stored listing that is %s is made anew', async (_, spoil) => {
  const stub = stubServer(sandbox, 'a', { tools: ['echo'] })
  await open({ a: stub.entry }).discover()
  const [file] = storedFiles()
  writeFileSync(file, spoil(readFileSync(file, 'utf8')))
  stub.change({ tools: ['count'] })
  expect(await idsOf(open({ a: stub.entry }))).toEqual(['a/count'])
})

test('a cache folder that cannot be made costs nothing but the cache', async () => {
  const catalog = open(
    { a: stubServer(sandbox, 'a', { tools: ['echo'] }).entry },
    { cacheFolder: sandbox.write('a-file', '') },
  )
  expect(await idsOf(catalog)).toEqual(['a/echo'])
})

test('an idle server is stopped only when its entry says so', async () => {
  const stub = stubServer(sandbox, 'a')
  const catalog = open({ a: { ...stub.entry, idleTimeoutMs: 50 } })
  expect(textOf(await catalog.call('a/slow', { ms: 200 }))).toBe('done')
  await expect.poll(() => isRunning(stub.log('start')[0].pid)).toBe(false)
  expect(textOf(await catalog.call('a/count'))).toBe('1')
})

test('a near miss or an ambiguous name runs nothing', async () => {
  const [a, b] = ['a', 'b'].map((name) => stubServer(sandbox, name, { tools: ['delete_entities'] }))
  const catalog = open({ a: a.entry, b: b.entry })
  await expect(catalog.call('a/select_entities')).rejects.toThrow(/Did you mean a\/delete_entities/)
  await expect(catalog.call('delete_entities')).rejects.toMatchObject({ code: 'AMBIGUOUS_TOOL' })
  expect([...a.log('tools/call'), ...b.log('tools/call')]).toEqual([])
})

test("a server inherits the environment without Sluice's own variables", async () => {
  const env = { GROUPS: 'x', PRO_MODE: 'true', SLUICE_TOKEN: 'x', HTTPS_PROXY: 'kept' }
  const catalog = open({ a: { ...stubServer(sandbox, 'a').entry, env: { TOOLS: 'its own' } } }, { env })
  const seen = JSON.parse(textOf(await catalog.call('a/whereabouts')))
  expect(seen).toMatchObject({ cwd: sandbox.project, env: { HTTPS_PROXY: 'kept', TOOLS: 'its own' } })
  expect(Object.keys(seen.env).filter((name) => /GROUPS|PRO_MODE|SLUICE/.test(name))).toEqual([])
})

test('a secret reaches neither the stored listing nor an error', async () => {
  const secret = 'sk-0123456789abcdef'
  const leaky = stubServer(sandbox, 'a', {
    tools: [{ name: 't', description: `Uses ${secret}` }],
    instructions: secret,
  })
  const dying = stubServer(sandbox, 'b', { dieWith: 'bad key $API_KEY' })
  const env = { API_KEY: '${KEY}' }
  const catalog = open({ a: { ...leaky.entry, env }, b: { ...dying.entry, env } }, { env: { KEY: secret } })
  await catalog.discover()
  expect(catalog.upstream('b').error.message).toBe(
    'Server b is not available: it exited with code 1. Its stderr ends:\nbad key ***',
  )
  const stored = storedFiles().map((file) => readFileSync(file, 'utf8'))
  expect(stored.join()).toContain('Uses ***')
  expect(stored.join()).not.toContain(secret)
})

test('a server that keeps failing is tried ever later', async () => {
  const stub = stubServer(sandbox, 'a', { dieWith: 'no' })
  const catalog = open({ a: stub.entry })
  const attempt = () => catalog.call('a/echo').catch(({ message }) => message)
  await expect.poll(attempt, { interval: 1 }).toMatch(/It keeps failing\. Try again in \d+ s/)
  const starts = stub.log('start').length
  await attempt()
  expect(stub.log('start')).toHaveLength(starts)
})

test('a new config restarts only what changed', async () => {
  const [a, b] = ['a', 'b'].map((name) => stubServer(sandbox, name))
  const catalog = open({ a: a.entry, b: b.entry })
  const counts = () => Promise.all(['a/count', 'b/count'].map(async (id) => textOf(await catalog.call(id))))
  await counts()
  catalog.update(readConfig({ mcpServers: { a: a.entry, b: { ...b.entry, env: { NEW: '1' } } } }))
  expect(await counts()).toEqual(['2', '1'])
  await expect.poll(() => isRunning(b.log('start')[0].pid)).toBe(false)
})

test('a key that Sluice ignores, or another order of keys, restarts nothing', async () => {
  const { entry } = stubServer(sandbox, 'a')
  const catalog = open({ a: { ...entry, env: { A: '1', B: '2' } } })
  await catalog.call('a/count')
  catalog.update(readConfig({ mcpServers: { a: { env: { B: '2', A: '1' }, ...entry, autoApprove: ['count'] } } }))
  expect(textOf(await catalog.call('a/count'))).toBe('2')
})

test('an edited server starts only when its old process has ended', async () => {
  const stub = stubServer(sandbox, 'a', { saveMs: 500 })
  const catalog = open({ a: stub.entry })
  await catalog.call('a/count')
  catalog.update(readConfig({ mcpServers: { a: { ...stub.entry, env: { NEW: '1' } } } }))
  await catalog.call('a/count')
  expect(isRunning(stub.log('start')[0].pid)).toBe(false)
})

test("what a call adds to a server's lists is not shown to the next process", async () => {
  const { entry } = stubServer(sandbox, 'a')
  const names = async (catalog) => (await catalog.tools()).map(({ definition }) => definition.name)
  const first = open({ a: entry })
  await first.call('a/add_tool', { name: 'of_this_run' })
  await expect.poll(() => names(first)).toContain('of_this_run')
  await first.close()
  const second = open({ a: entry })
  expect(second.upstream('a').tools.map(({ id }) => id)).not.toContain('a/of_this_run')
  expect(second.upstream('a').freshness).toBe('doubtful')
  expect(await names(second)).toContain('add_tool')
})

test('lists that are first read after a call are stored as they are', async () => {
  const { entry } = stubServer(sandbox, 'a', {
    resources: [],
    resourceTemplates: [{ name: 'note', uriTemplate: 'note://{id}' }],
  })
  const first = open({ a: entry })
  await first.upstream('a').callTool('count', {})
  await expect.poll(() => first.upstream('a').stored).toBe(true)
  await first.close()
  const { freshness, listing } = open({ a: entry }).upstream('a')
  expect([freshness, listing.resourceTemplates.length]).toEqual(['fresh', 1])
})

test("a template's fixed end fits only the end of a URI's path", async () => {
  const stubFor = (name, uriTemplate) =>
    stubServer(sandbox, name, { resources: [], resourceTemplates: [{ name, uriTemplate }] })
  const lists = stubFor('lists', 'repo://{owner}/issues')
  const files = stubFor('files', 'repo://{owner}/{path}')
  const catalog = open({ lists: lists.entry, files: files.entry })
  for (const end of ['.md', '', '/', '?state=open']) await catalog.readResource(`repo://me/issues${end}`)
  expect([files, lists].map((stub) => stub.log('resources/read').length)).toEqual([1, 3])
})

test('a URI goes to the server whose whole template it fits', async () => {
  const stubFor = (name) =>
    stubServer(sandbox, name, {
      resources: [],
      resourceTemplates: [{ name, uriTemplate: `repo://{owner}/${name}/{number}` }],
    })
  const stubs = { issues: stubFor('issues'), pulls: stubFor('pulls') }
  const catalog = open({ issues: stubs.issues.entry, pulls: stubs.pulls.entry })
  for (const server of ['issues', 'pulls']) {
    await catalog.readResource(`repo://me/${server}/1`)
    expect(stubs[server].log('resources/read')).toHaveLength(1)
  }
})

test('closing during a discovery ends it, and its servers', async () => {
  const stub = stubServer(sandbox, 'a', { hang: true })
  const catalog = open({ a: stub.entry })
  const listed = catalog.tools()
  await expect.poll(() => stub.log('initialize')).toHaveLength(1)
  await catalog.close()
  expect(await listed).toEqual([])
  expect(isRunning(stub.log('start')[0].pid)).toBe(false)
})

test("a program's signals stay its own, and it ends by itself after close()", async () => {
  const program = `
    import { openCatalog } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url))}
    const catalog = openCatalog(${JSON.stringify({ mcpServers: { a: stubServer(sandbox, 'a').entry } })})
    await catalog.search('count')
    await catalog.call('a/count')
    await catalog.close()
    console.log(process.listenerCount('SIGINT'))`
  const args = ['--input-type=module', '-e', program]
  expect((await promisify(execFile)(process.execPath, args, { env: sandbox.env })).stdout).toBe('0\n')
})
