import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { openCatalog } from '@sluice-mcp/catalog'
import { createSandbox, referenceServers, textOf } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'

// What it offers comes from a file that its command does not name, as if from a backend.
const SERVER = `
  const fs = require('fs')
  const state = () => JSON.parse(fs.readFileSync(__dirname + '/state.json', 'utf8'))
  fs.appendFileSync(__dirname + '/starts', '.')
  if (state().dead) process.exit(1)
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    const { tools, ttlMs, notes = [] } = state()
    const names = tools.map((name) => name.replace('ACCOUNT', process.env.ACCOUNT).replace('FOLDER', require('path').basename(process.cwd())))
    const result = {
      initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {}, resources: {}, prompts: {} }, serverInfo: { name: 's', version: '1' } },
      'tools/list': { ttlMs, tools: names.map((name) => ({ name, inputSchema: { type: 'object' } })) },
      'resources/list': { resources: notes.map((name) => ({ name, uri: 'note:' + name })) },
      'prompts/list': { prompts: notes.map((name) => ({ name })) },
      'tools/call': { content: [{ type: 'text', text: params?.name }] },
    }[method]
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }))
  })`

function setUp(state) {
  const sandbox = createSandbox()
  const opened = []
  onTestFinished(async () => {
    await Promise.all(opened.map((catalog) => catalog.close()))
    sandbox.remove()
  })
  const script = sandbox.write('server.cjs', SERVER)
  const startsFile = sandbox.write('starts', '')
  const cacheFolder = join(sandbox.root, 'cache')
  const change = (next) => sandbox.write('state.json', next)
  change(state)
  function open({ env, entry, folder = 'project', ...options } = {}) {
    const mcpServers = { a: { command: process.execPath, args: [script], ...entry } }
    const cwd = dirname(sandbox.write(`${folder}/file`, ''))
    opened.push(openCatalog({ mcpServers }, { env: { ...sandbox.env, ...env }, cwd, cacheFolder, ...options }))
    return opened.at(-1)
  }
  return {
    sandbox,
    change,
    open,
    starts: () => readFileSync(startsFile, 'utf8').length,
    /** What a new process lists. */
    async listed(options) {
      const catalog = open(options)
      return namesIn(catalog).finally(() => catalog.close())
    },
    age(ms) {
      for (const name of readdirSync(join(cacheFolder, 'catalog'))) {
        const path = join(cacheFolder, 'catalog', name)
        writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), savedAt: Date.now() - ms }))
      }
    },
  }
}

const namesIn = async (catalog) => (await catalog.tools()).map(({ definition }) => definition.name)
const headStart = (catalog) => catalog.upstream('a').tools.map(({ definition }) => definition.name)

test('a listing belongs to the inherited variables, but not to those of a session or a terminal', async () => {
  const { listed, starts } = setUp({ tools: ['ACCOUNT'] })
  const session = (id) => ({
    CLAUDE_CODE_SESSION_ID: id,
    CLAUDE_CODE_MESSAGING_TOKEN: id,
    CLAUDE_CODE_CHILD_NOTES_DIR: id,
    GEMINI_CLI_IDE_SERVER_PORT: id,
    TMUX_PANE: id,
  })
  expect(await listed({ env: { ACCOUNT: 'prod', ...session('1') } })).toEqual(['prod'])
  expect(await listed({ env: { ACCOUNT: 'dev', ...session('1') } })).toEqual(['dev'])
  expect(await listed({ env: { ACCOUNT: 'prod', ...session('2') } })).toEqual(['prod'])
  expect(starts()).toBe(2)
})

test('a listing belongs to the PATH, but not to the folders on it that last for one run', async () => {
  const { listed, starts } = setUp({ tools: ['a'] })
  const onPath = (folder) => ({ env: { PATH: [folder, dirname(process.execPath)].join(delimiter) } })
  await listed(onPath('/home/me/.codex/tmp/arg0/codex-arg0j1Kezy'))
  await listed(onPath('/home/me/.codex/tmp/arg0/codex-arg0FpL9ey'))
  await listed(onPath('/tmp/xfs-3fa91c07'))
  await listed(onPath('/tmp/yarn--1798900000000-0.4417'))
  expect(starts()).toBe(1)
  await listed(onPath('/opt/other/bin'))
  expect(starts()).toBe(2)
})

test('a new folder has a head start from the others, until they are seen to differ', async () => {
  const { listed, open } = setUp({ tools: ['FOLDER'] })
  await listed({ folder: 'one' })
  expect(headStart(open({ folder: 'two', env: { CLAUDE_PROJECT_DIR: 'two' } }))).toEqual(['one'])
  expect(await listed({ folder: 'two' })).toEqual(['two'])
  expect(['one', 'two', 'three'].map((folder) => headStart(open({ folder })))).toEqual([['one'], ['two'], []])
})

test('a listing ends with the version of the script, also in a process that holds it', async () => {
  const { sandbox, listed, open, change } = setUp({ tools: ['old'] })
  await listed()
  const holder = open()
  change({ tools: ['new'] })
  sandbox.write('server.cjs', `${SERVER}\n// Version 2`)
  expect(headStart(open())).toEqual([])
  expect(await namesIn(holder)).toEqual(['new'])
})

test.each([{ tools: [] }, { tools: ['old'], ttlMs: 1 }])('%j is not what the next process lists', async (state) => {
  const { listed, change } = setUp(state)
  await listed()
  change({ tools: ['new'] })
  expect(await listed()).toEqual(['new'])
})

test('a listing over an hour old is served, and renewed by one of the processes that have it', async () => {
  const { listed, open, change, age, starts } = setUp({ tools: ['old'] })
  await listed()
  age(3700_000)
  change({ tools: ['new'] })
  const catalogs = [open(), open(), open(), open()]
  expect(await Promise.all(catalogs.map(namesIn))).toEqual(Array(4).fill(['old']))
  await expect.poll(() => catalogs.map(headStart)).toEqual(Array(4).fill(['new']))
  expect(starts()).toBe(2)
})

test("a refresh mends other clients' listings, stored or held", async () => {
  const { listed, open, change } = setUp({ tools: ['old'] })
  const other = { capabilities: { sampling: {} }, env: { CLIENT: 'other' } }
  await listed(other)
  const holder = open(other)
  change({ tools: ['new'] })
  await open().discover({ refresh: true })
  expect(headStart(open(other))).toEqual([])
  expect(await namesIn(holder)).toEqual(['new'])
})

test('after a failed start no process shows the server as healthy, until it starts again', async () => {
  const { listed, open, change } = setUp({ tools: ['t'] })
  await listed()
  change({ dead: true })
  const first = open()
  await expect(first.call('a/t')).rejects.toMatchObject({ code: 'UNREACHABLE' })
  await first.close()
  expect([headStart(open()), headStart(open({ folder: 'other' }))]).toEqual([[], []])
  change({ tools: ['t'] })
  expect(await listed()).toEqual(['t'])
})

test('a running server is asked for its lists, though it announces nothing', async () => {
  const { open, change } = setUp({ tools: ['t'] })
  const catalog = open()
  await catalog.call('a/t')
  await catalog.discover()
  change({ tools: ['t', 'u'], notes: ['n'] })
  await catalog.discover({ lists: ['resources'] })
  expect(catalog.upstream('a').listing.resources).toEqual([{ name: 'n', uri: 'note:n' }])
  expect(textOf(await catalog.call('a/u'))).toBe('u')
})

test.each([
  ['a bare tool name', (catalog) => catalog.call('new')],
  ['a prompt', (catalog) => catalog.getPrompt('a/new')],
  ['a resource', (catalog) => catalog.readResource('note:new')],
])('a stopped server is asked before %s is called unknown', async (_, use) => {
  const { listed, open, change } = setUp({ tools: ['old'] })
  await listed()
  change({ tools: ['new'], notes: ['new'] })
  await expect(use(open())).resolves.toBeTypeOf('object')
})

test('a bad entry is left out with its cause, and the others work', async () => {
  const { sandbox } = setUp({ tools: ['t'] })
  const good = { command: process.execPath, args: [join(sandbox.root, 'server.cjs')] }
  const mcpServers = { good, bad: { ...good, excludeTools: 't' } }
  const catalog = openCatalog({ mcpServers }, { env: sandbox.env, cacheFolder: join(sandbox.root, 'cache') })
  onTestFinished(() => catalog.close())
  expect(textOf(await catalog.call('good/t'))).toBe('t')
  await expect(catalog.call('bad/t')).rejects.toThrow('excludeTools: expected array')
})

test('a changed env file holds for the next start', async () => {
  const { sandbox, open } = setUp({ tools: ['ACCOUNT'] })
  const catalog = open({ entry: { envFile: sandbox.write('.env', 'ACCOUNT=prod') } })
  sandbox.write('.env', 'ACCOUNT=dev')
  expect(textOf(await catalog.call('a/dev'))).toBe('dev')
})

test('a server comes in once its env file is mended', async () => {
  const { sandbox, open } = setUp({ tools: ['ACCOUNT'] })
  const catalog = open({ entry: { envFile: sandbox.write('.env', 'set ACCOUNT=dev') } })
  await expect(catalog.call('a/dev')).rejects.toThrow('line 1')
  sandbox.write('.env', 'ACCOUNT=dev')
  expect(textOf(await catalog.call('a/dev'))).toBe('dev')
})

test.each(['a/write_file', 'write_file'])("%s waits for the client's roots, first and after a change", async (tool) => {
  const { sandbox, open } = setUp({})
  const [given, first, second] = ['given', 'first', 'second'].map((name) => dirname(sandbox.write(`${name}/file`, '')))
  const catalog = open({ entry: { ...referenceServers.filesystem(given), roots: true }, capabilities: { roots: {} } })
  for (const root of [first, second]) {
    const ask = () => sleep(300, { roots: [{ uri: pathToFileURL(root).href }] })
    catalog.upstream('a').rootsChanged()
    await catalog.call(tool, { path: 'note.txt', content: 'here' }, { ask })
    expect(readdirSync(root)).toContain('note.txt')
  }
  expect(readdirSync(given)).toEqual(['file'])
})
