import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createSandbox, referenceServers, sdkServer } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { generations, SdkClient } from './harness.js'

function setUp() {
  const sandbox = createSandbox()
  onTestFinished(() => sandbox.remove())
  function connect(generation, mcpServers, options) {
    const client = new SdkClient(generation, options)
    onTestFinished(() => client.close())
    return client.overStdio(sandbox, { mcpServers, sluice: { allow: ['*'] } })
  }
  return { sandbox, connect }
}

test.each(generations)('a server is offered what a %s client can do, and roots only if it asks', async (generation) => {
  const { sandbox, connect } = setUp()
  const servers = { old: sdkServer(sandbox, 'old', '1.x').entry, new: sdkServer(sandbox, 'new', '2026 only').entry }
  const client = await connect(generation, servers, { capabilities: { sampling: {}, roots: {} } })
  for (const name of Object.keys(servers)) {
    expect(JSON.parse(await client.via(`${name}/whoami`)).capabilities).toEqual({ sampling: {} })
    expect(await client.via(`${name}/elicit`, { text: '?' }).catch(String)).toMatch(/Method not found|do not declare/)
  }
  expect(client.asked).toEqual([])
})

test.each(generations)(
  "a %s client's roots replace the filesystem server's folders only on request",
  async (generation) => {
    const { sandbox, connect } = setUp()
    const [given, rooted, later] = ['given', 'rooted', 'later'].map((name) =>
      dirname(sandbox.write(`${name}/file`, '')),
    )
    const entry = referenceServers.filesystem(given)
    const client = await connect(generation, { plain: entry, asking: { ...entry, roots: true } })
    const rootAt = (folder) => () => ({ roots: [{ uri: pathToFileURL(folder).href }] })
    const folders = (server) => client.via(`${server}/list_allowed_directories`)
    client.answer = rootAt(rooted)
    expect(await folders('asking')).toContain(rooted)
    expect(await folders('plain')).toContain(given)
    if (generation === '2026') return // That revision has no word for changed roots.
    client.answer = rootAt(later)
    await client.sdk.sendRootsListChanged()
    expect(await folders('asking')).toContain(later)
  },
)

test.each([
  ['1.x', 1],
  ['2.x', 1],
  ['2026 only', 2],
])('a server on %s is started %i time(s) for the very first call, and once in later runs', async (line, starts) => {
  const { sandbox, connect } = setUp()
  const server = sdkServer(sandbox, 'a', line)
  for (const expected of [starts, starts + 1]) {
    const client = await connect('2025', { a: server.entry })
    expect(await client.via('whoami')).toContain('pid')
    await client.close()
    expect(server.count('start')).toBe(expected)
  }
})

test.each(['2025', '2026'])('a server that speaks both generations works as %s', async (protocol) => {
  const { sandbox, connect } = setUp()
  const client = await connect('2025', { a: { ...sdkServer(sandbox, 'a', '2.x').entry, protocol } })
  expect(await client.via('a/interview')).toContain('re: Sure?')
  await client.via('a/log', { text: 'unasked' })
  expect(client.notified('message', 'data')).toEqual(['unasked debug', 'unasked info', 'unasked error'])
})

test('a 2026 client hears no logs unless it asks', async () => {
  const { sandbox, connect } = setUp()
  const client = await connect('2026', { a: sdkServer(sandbox, 'a', '1.x').entry })
  expect(await client.via('a/log', { text: 'unasked' })).toBe('logged')
  expect(client.notified('message')).toEqual([])
})

test("a 2025 server's demand to open a URL reaches each generation in its own form", async () => {
  const { sandbox, connect } = setUp()
  const servers = { a: sdkServer(sandbox, 'a', '1.x').entry }
  const enter = (client) => client.via('a/needs_sign_in', { signedIn: join(sandbox.root, 'signed-in') })
  await expect(enter(await connect('2025', servers))).rejects.toMatchObject({ code: -32042 })
  const client = await connect('2026', servers)
  client.answer = () => ({ action: 'decline' })
  await expect(enter(client)).rejects.toThrow('did not open the URL')
  client.answer = () => sandbox.write('signed-in', '') && { action: 'accept' }
  expect(await enter(client)).toBe('welcome')
})
