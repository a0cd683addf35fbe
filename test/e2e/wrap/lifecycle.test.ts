import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bins, isRunning, textOf } from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { expect, test } from 'vitest'
import { oddServer } from '../gateway/odd-server.js'
import { resultsEntry, setUp, wrapped } from './harness.js'

const long = 'a line of a long result\n'.repeat(20_000)
const callLong = (client) =>
  client.call('verbatim', { json: JSON.stringify({ content: [{ type: 'text', text: long }] }) })

test('with a stored listing the server starts at its first use, and ends with the client', async () => {
  const { start, stub } = setUp()
  const a = stub('a')
  await (await start(wrapped(a.entry))).close()
  const client = await start(wrapped(a.entry))
  expect(await client.tools()).not.toEqual([])
  await client.request('resources/list')
  await client.request('prompts/list')
  expect(a.log('start')).toHaveLength(1)
  expect([textOf(await client.call('count')), textOf(await client.call('count'))]).toEqual(['1', '2'])
  await client.close()
  await expect.poll(() => a.log('start').filter(({ pid }) => isRunning(pid))).toEqual([])
})

test('of several sessions with the same old listing, one starts the server to renew it', async () => {
  const { sandbox, start, stub } = setUp()
  const a = stub('a', { tools: ['echo'], startDelayMs: 1000 })
  await (await start(wrapped(a.entry))).close()
  const stored = readdirSync(sandbox.root, { recursive: true }).find((path) => /catalog.[\w-]+\.json$/.test(path))
  const file = join(sandbox.root, stored)
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), savedAt: Date.now() - 2 * 3600_000 }))
  a.change({ tools: ['count'] })
  const clients = await Promise.all([1, 2, 3].map(() => start(wrapped(a.entry))))
  const listed = () => Promise.all(clients.map(async (client) => (await client.tools())[0].name))
  await expect.poll(listed).toEqual(['count', 'count', 'count'])
  expect(a.log('start')).toHaveLength(2)
})

test('--eager starts it at once, and the first call uses that process', async () => {
  const { start, stub } = setUp()
  const a = stub('a')
  await (await start(wrapped(a.entry))).close()
  const client = await start(wrapped(a.entry, ['--eager']))
  await expect.poll(() => a.log('initialize')).toHaveLength(2)
  await client.call('count')
  expect(a.log('start')).toHaveLength(2)
})

test('a server that cannot start fails the handshake, with its own stderr', async () => {
  const { start, stub } = setUp()
  const client = await start(wrapped(stub('a', { dieWith: 'No such database' }).entry))
  expect(client.opening.error.message).toContain('No such database')
  expect(await client.exited).toBe(2)
  expect(client.stderr).toContain('No such database')
})

test('a server that no longer starts fails its call now, and its handshake in the next session', async () => {
  const { sandbox, start } = setUp()
  const script = `if (require('node:fs').existsSync('broken')) process.exit(1)\n`
  const entry = wrapped(oddServer(script))
  await (await start(entry)).close()
  sandbox.write('project/broken', '')
  const client = await start(entry)
  expect((await client.call('seen')).result).toMatchObject({ isError: true })
  await client.close()
  expect((await start(entry)).opening.error.message).toContain('exited with code 1')
})

test("the user's own deny holds under the server's name, also for an unlisted tool and after an edit", async () => {
  const { start, stub, configure } = setUp()
  const a = stub('a')
  configure({ deny: ['a/count', 'a/secret_*', 'other/echo'] })
  const client = await start(wrapped(a.entry))
  const names = async () => (await client.tools()).map(({ name }) => name)
  expect(await names()).toContain('echo')
  expect(await names()).not.toContain('count')
  for (const name of ['count', 'secret_door']) expect((await client.call(name)).result.isError).toBe(true)
  expect(a.log('tools/call')).toEqual([])
  configure({ deny: ['a/echo'] })
  await expect.poll(names).not.toContain('echo')
})

test('a config that cannot be read stops the server from being used, since it may hold a denial', async () => {
  const { start, stub, configure } = setUp()
  const a = stub('a')
  configure({ denny: ['a/count'] })
  expect((await start(wrapped(a.entry))).opening.error.message).toContain('Did you mean "deny"')
  expect(a.log('start')).toEqual([])
})

test('a large result is read through the results entry, whatever the environment of either says', async () => {
  const { sandbox, start, stub } = setUp()
  const store = ['--store', join(sandbox.root, 'store')]
  const env = { HOME: sandbox.project, XDG_CACHE_HOME: sandbox.project, LOCALAPPDATA: sandbox.project }
  const shown = textOf(await callLong(await start(wrapped({ ...stub('a').entry, env }, store))))
  expect(shown.length).toBeLessThan(long.length / 5)
  const [, id] = /read_result \{"id":"(\w+)"/.exec(shown)
  const results = await start(resultsEntry(...store))
  expect((await results.tools()).map(({ name }) => name)).toEqual(['read_result'])
  expect(textOf(await results.call('read_result', { id, offset: long.length - 24 }))).toContain(
    'a line of a long result',
  )
})

test('with --whole, or a store that cannot be written, it goes out whole', async () => {
  const { sandbox, start, stub } = setUp()
  for (const flags of [['--whole'], ['--store', sandbox.write('a-file', '')]]) {
    expect(textOf(await callLong(await start(wrapped(stub('a').entry, flags))))).toBe(long)
  }
})

test.each([
  [['wrap'], "Give the server's command"],
  [['wrap', 'npx', 'server'], "Give the server's command"],
  [['wrap', '--expose', 'search', '--', 'x'], 'must be "names"'],
  [['wrap', '--groups', 'a', '--', 'x'], "Unknown option '--groups'"],
])('%j is refused', async (args, message) => {
  const { env } = setUp().sandbox
  const { exitCode, stderr } = await execaNode(bins.gateway, args, { env, extendEnv: false, reject: false })
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)])
})

test("a task's progress reaches the client after the request that made it has been answered", async () => {
  const { start } = setUp()
  const quirk = `let progressToken
    on['tools/call'] = ({ _meta }) => {
      progressToken = _meta.progressToken
      return { task: { taskId: 't', status: 'working' } }
    }
    on['tasks/get'] = () => send({ method: 'notifications/progress', params: { progressToken, progress: 7 } })`
  const client = await start(wrapped(oddServer(quirk)))
  await client.request('tools/call', { name: 'seen', task: {}, _meta: { progressToken: 'mine' } })
  await client.request('tasks/get', { taskId: 't' })
  expect(client.notifications.map(({ params }) => params)).toContainEqual({ progressToken: 'mine', progress: 7 })
})
