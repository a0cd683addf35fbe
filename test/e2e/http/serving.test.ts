import { bins, isRunning, textOf } from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { describe, expect, test } from 'vitest'
import { generations, sdkClient, setUp, wireClient } from './harness.js'

describe.each(generations)('a %s client', (generation) => {
  test('lists and calls tools, although the input is closed, and a signal then ends everything', async () => {
    const { start, stub } = setUp()
    const gateway = await start({ mcpServers: { a: stub('a').entry } })
    const client = await sdkClient(gateway, generation)
    expect((await client.sdk.listTools()).tools.map(({ name }) => name)).toContain('search_tools')
    const { pid } = JSON.parse(await client.via('a/whereabouts'))
    await gateway.stop()
    expect([gateway.child.exitCode, isRunning(pid)]).toEqual([0, false])
  })

  test('gets a result of 100 MB whole', async () => {
    const { start, stub } = setUp()
    const client = await wireClient(
      await start({ mcpServers: { a: stub('a').entry }, sluice: { maxResultTokens: 0 } }),
      generation,
    )
    expect(textOf(await client.via('a/large', { bytes: 100_000_000 })).length).toBe(100_000_000)
    expect(textOf(await client.via('a/echo', { message: 'next' }))).toBe('next')
  })

  test("gets a server's own error with its code and data", async () => {
    const { start, stub } = setUp()
    const client = await wireClient(
      await start({ mcpServers: { a: stub('a').entry } }, { args: ['--pro-mode'] }),
      generation,
    )
    expect((await client.call('a__refuse')).error).toEqual({
      code: -32050,
      message: 'Refused on purpose',
      data: { why: 'test' },
    })
  })

  test('is told what is wrong with a request, and its next one works', async () => {
    const { start } = setUp()
    const client = await wireClient(await start({ mcpServers: {} }), generation)
    const refusal = async (...request) => client.send(...request).then(({ status, error }) => [status, error.code])
    expect(await refusal('POST', '{"jsonrpc":')).toEqual([400, -32700])
    for (const body of ['{"hello":1}', '[]', 'null', '7']) expect(await refusal('POST', body)).toEqual([400, -32600])
    expect(await refusal('POST', '{}', { 'content-type': 'text/plain' })).toEqual([415, -32000])
    expect(await refusal('PUT', '{}')).toEqual([405, -32000])
    for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
      expect((await client.send('POST', ' '.repeat(2 ** 26 + 1), headers)).error.message).toContain('limit of 64 MiB')
    }
    expect((await client.request('no/such')).error.code).toBe(-32601)
    expect(await client.names()).toContain('call_tool')
  })
})

test.each([
  [['--http', 'eighty'], '--http takes a number from 0 to 65535, not "eighty"'],
  [['--host', '127.0.0.1'], '--host needs --http PORT'],
  [['--http', '0', '--host', ''], '--host needs an address'],
  [['--http', '0', '--allow-host', '*'], '"*" is not a host name'],
  [['--http', '0', '--redis', 'localhost:6379'], 'must look like redis://'],
  [['--http', '0', '--tools', 'a/ecko'], 'a/echo'],
])('%j stops the start', async (args, message) => {
  const { stub, sandbox } = setUp()
  const config = sandbox.write('config.json', { mcpServers: { a: stub('a').entry } })
  const options = { env: sandbox.env, extendEnv: false, reject: false }
  const { exitCode, stderr } = await execaNode(bins.gateway, ['--config', config, ...args], options)
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)])
})

test('a port that is taken, and a Redis that is not there, are named without the password', async () => {
  const { start } = setUp()
  const first = await start({ mcpServers: {} })
  const { port } = new URL(first.url)
  await expect(start({ mcpServers: {} }, { args: ['--http', port] })).rejects.toThrow(`Cannot serve on port ${port}`)
  await first.stop()
  const env = { SLUICE_REDIS_URL: `redis://:hunter2@127.0.0.1:${port}` }
  const failure = await start({ mcpServers: {} }, { env }).catch(String)
  expect(failure).toContain(`Cannot use Redis at 127.0.0.1:${port}: connect ECONNREFUSED`)
  expect(failure).not.toContain('hunter2')
})

test('an Mcp-Param header that disagrees with its argument runs nothing', async () => {
  const { start, stub } = setUp()
  const properties = { region: { type: 'string', 'x-mcp-header': 'Region' } }
  const a = stub('a', { tools: [{ name: 'query', inputSchema: { type: 'object', properties } }] })
  const gateway = await start({ mcpServers: { a: a.entry } }, { args: ['--pro-mode'] })
  const client = await wireClient(gateway, '2026', { headers: { 'mcp-param-region': 'eu' } })
  await client.names()
  expect((await client.call('a__query', { region: 'us' })).status).toBe(400)
  expect((await client.call('a__query', { region: 'eu' })).status).toBe(200)
  expect(a.log('tools/call').map(({ params }) => params.arguments)).toEqual([{ region: 'eu' }])
})
