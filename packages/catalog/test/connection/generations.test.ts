import { sdkServer, startDualServer } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { JSON_TYPE, owned, serve, setUp } from '../remote/harness.js'
import { scriptedServer } from '../scripted-server.js'

async function generationOf(catalog) {
  await catalog.tools()
  return catalog.upstream('a').listing?.generation
}

test("a server that speaks both generations gets each client's own, whoever came before", async () => {
  const { sandbox, open } = setUp()
  const { url } = await owned(startDualServer())
  for (const entry of [{ url }, sdkServer(sandbox, 'a', '2.x').entry]) {
    for (const generation of ['2026', '2025']) expect(await generationOf(open(entry, { generation }))).toBe(generation)
  }
})

test('a remote server that speaks only 2026-07-28 serves a 2025 client', async () => {
  const { url } = await serve({ kind: '2026' })
  expect(await generationOf(setUp().open({ url }, { generation: '2025' }))).toBe('2026')
})

test.each([
  ['exits', 'process.exit(1)'],
  ['is silent', 'undefined'],
  ['stops working', `void lines.removeAllListeners('line')`],
  ['answers under a null id', `out(json({ id: null, error: { code: -32600, message: 'no' } }) + '\\n')`],
])('a local server that %s on the probe is reached, and not probed again', async (_, reaction) => {
  const { sandbox, open } = setUp()
  const probed = JSON.stringify(sandbox.write('probes', ''))
  const server = scriptedServer(`const fs = require('node:fs')
    on['server/discover'] = () => (fs.appendFileSync(${probed}, 'x'), ${reaction})
    on['tools/call'] = () => say(fs.readFileSync(${probed}, 'utf8'))`)
  for (const _ of ['first run', 'second run']) {
    const catalog = open({ ...server, startTimeoutMs: 3000 }, { generation: '2026' })
    await catalog.discover()
    expect(await catalog.text('t')).toBe('x')
    await catalog.close()
  }
})

test.each([
  ['silence', () => true],
  ['401', (response) => response.writeHead(401, { 'www-authenticate': 'Bearer' }).end()],
  ['403', (response) => response.writeHead(403).end()],
  ['a cut connection', (response) => response.destroy()],
  [
    'a stream that says nothing',
    (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':\n'),
  ],
  ['a failing status', (response) => response.writeHead(500).end()],
  ['an empty 202', (response) => response.writeHead(202).end()],
  ['an empty stream', (response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end()],
])('a remote 2025 server that meets the probe with %s is reached', async (_, answer) => {
  const intercept = ({ message }, response) => message?.method === 'server/discover' && answer(response)
  const { url } = await serve({ kind: 'sessions', intercept })
  const entry = { url, startTimeoutMs: 2000, headers: { authorization: 'Bearer made-up' } }
  expect(await setUp().open(entry).text('echo')).toBe('{}')
})

test('a 2026-07-28 server that misses the first probe is probed again', async () => {
  const server = await serve({ kind: '2026', intercept: () => server.requests.length === 1 })
  expect(await setUp().open({ url: server.url, startTimeoutMs: 2000 }).text('echo')).toBe('{}')
})

test.each([
  ['2026', ['first', 'second']],
  ['json', ['first']],
])('after an empty cursor a %s server has listed %j', async (kind, names) => {
  function intercept({ message }, response) {
    if (message?.method !== 'tools/list') return false
    const isSecond = message.params?.cursor === ''
    const tools = [{ name: isSecond ? 'second' : 'first', inputSchema: { type: 'object' } }]
    const result = { tools, nextCursor: isSecond ? undefined : '' }
    return response.writeHead(200, JSON_TYPE).end(JSON.stringify({ jsonrpc: '2.0', id: message.id, result }))
  }
  const { url } = await serve({ kind, intercept })
  expect(await setUp().open({ url }).names()).toEqual(names)
})

test('a 2026-07-28 server that refuses initialize before it asks for a login is reported as needing one', async () => {
  const intercept = ({ message }, response) => message?.method === 'server/discover' && response.writeHead(401).end()
  const { url } = await serve({ kind: '2026', intercept })
  expect((await setUp().open({ url }).failure('echo')).message).toContain('it needs a login')
})
