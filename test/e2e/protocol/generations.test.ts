import { bins, sdkServer, startDualServer } from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { sdkClient, setUp } from '../http/harness.js'
import { SdkClient } from './harness.js'

async function dualServer() {
  const server = await startDualServer()
  onTestFinished(server.close)
  return { url: server.url }
}

test('over stdio, a tool that asks the 2025 way works for a 2025 client, though its server also speaks 2026', async () => {
  const { sandbox } = setUp()
  const client = new SdkClient('2025')
  onTestFinished(() => client.close())
  await client.overStdio(sandbox, { mcpServers: { a: await dualServer() } })
  expect(await client.via('a/test_sampling', { prompt: 'Hello' })).toContain('re: Hello')
})

test('HTTP clients of both generations share a local server, and reach a remote one in their own', async () => {
  const { sandbox, start } = setUp()
  const gateway = await start({
    mcpServers: { local: sdkServer(sandbox, 'local', '1.x').entry, remote: await dualServer() },
  })
  const newer = await sdkClient(gateway, '2026')
  const older = await sdkClient(gateway, '2025')
  expect(await newer.via('remote/test_sampling', { prompt: 'Hello' }).catch(String)).not.toContain('re: Hello')
  expect(await older.via('remote/test_sampling', { prompt: 'Hello' })).toContain('re: Hello')
  const pidFor = async (client) => JSON.parse(await client.via('local/whoami')).pid
  expect(await pidFor(older)).toBe(await pidFor(newer))
})

test.each(['gateway', 'controller'])('the %s answers a client that starts with a byte order mark', async (bin) => {
  const { sandbox } = setUp()
  const args = bin === 'gateway' ? ['--config', sandbox.write('config.json', { mcpServers: {} })] : []
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const input = `\uFEFF${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\r\n`
  const { stdout } = await execaNode(bins[bin], args, {
    input,
    env: sandbox.env,
    extendEnv: false,
    cwd: sandbox.project,
  })
  expect(JSON.parse(stdout)).toMatchObject({ id: 1, result: { protocolVersion: '2025-11-25' } })
})
