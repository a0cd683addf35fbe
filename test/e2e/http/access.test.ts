import { textOf } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { generations, setUp, wireClient } from './harness.js'

const NOTHING = { mcpServers: {} }
const statusWith = async (gateway, headers, generation = '2025') =>
  (await wireClient(gateway, generation, { headers })).opening.status

test('it listens on loopback, and prints the token that it made, once', async () => {
  const gateway = await setUp().start(NOTHING)
  expect(gateway.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/)
  expect(gateway.token).toMatch(/^[\w-]{43}$/)
  expect(await statusWith(gateway, {})).toBe(200)
  expect(gateway.stderr().split(gateway.token)).toHaveLength(2)
})

test.each(generations)('a %s request needs the token, in the header', async (generation) => {
  const gateway = await setUp().start(NOTHING)
  const { token } = gateway
  for (const authorization of ['', token, `Basic ${token}`, `Bearer ${token}x`, `Bearer ${token.slice(0, -1)}`]) {
    expect(await statusWith(gateway, { authorization }, generation)).toBe(401)
  }
  expect(await statusWith(gateway, { authorization: `bearer ${token}` }, generation)).toBe(200)
  const { opening } = await wireClient({ ...gateway, token: '' }, generation, { query: `?token=${token}` })
  expect([opening.status, opening.headers['www-authenticate']]).toEqual([401, 'Bearer'])
})

test('a session id is no substitute for the token', async () => {
  const client = await wireClient(await setUp().start(NOTHING), '2025')
  for (const method of ['GET', 'DELETE'])
    expect((await client.send(method, undefined, { authorization: '' })).status).toBe(401)
})

test('SLUICE_TOKEN is neither printed nor passed to a server', async () => {
  const { start, stub } = setUp()
  const gateway = await start({ mcpServers: { a: stub('a').entry } }, { env: { SLUICE_TOKEN: 'made-up-token\n' } })
  const seen = textOf(await (await wireClient(gateway, '2026')).via('a/whereabouts'))
  expect(seen).toContain('HOME')
  expect(seen + gateway.stderr()).not.toContain('made-up-token')
})

test('a foreign Host or Origin is refused, even with the token or with none required', async () => {
  const { start } = setUp()
  for (const gateway of [await start(NOTHING), await start(NOTHING, { args: ['--no-token'] })]) {
    for (const headers of [
      { host: 'evil.example' },
      { host: 'localhost.evil.example' },
      { origin: 'https://evil.example' },
      { origin: 'null' },
    ]) {
      expect(await statusWith(gateway, headers)).toBe(403)
    }
    expect(await statusWith(gateway, { host: 'localhost:1', origin: 'http://localhost:6274' })).toBe(200)
  }
})

test('--allow-host admits names, however they are written', async () => {
  const args = ['--allow-host', 'MCP.example.com:8443, https://tools.example.com/mcp']
  const gateway = await setUp().start(NOTHING, { args })
  expect(await statusWith(gateway, { host: 'mcp.example.com' })).toBe(200)
  expect(await statusWith(gateway, { host: 'tools.example.com', origin: 'https://tools.example.com' })).toBe(200)
  expect(await statusWith(gateway, { host: 'example.com' })).toBe(403)
})

test('the health path needs no token, and no other path serves anything', async () => {
  const { url, token } = await setUp().start(NOTHING)
  expect(await (await fetch(new URL('/health', url))).json()).toEqual({ status: 'ok' })
  expect((await wireClient({ url: new URL('/sse', url).href, token }, '2025')).opening.error.message).toContain('/mcp')
})
