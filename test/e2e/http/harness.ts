import { Client as NewClient, StreamableHTTPClientTransport as NewTransport } from '@modelcontextprotocol/client'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { createSandbox, startHttpGateway, stubServer } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

export const generations = ['2025', '2026']

/** A sandbox and the HTTP gateways started in it. All of it is removed when the test ends. */
export function setUp() {
  const sandbox = createSandbox()
  onTestFinished(() => sandbox.remove())
  async function start(config, options) {
    const gateway = await startHttpGateway(sandbox, config, options)
    onTestFinished(gateway.stop)
    return gateway
  }
  return { sandbox, start, stub: (name, spec) => stubServer(sandbox, name, spec) }
}

/** The SDK's 1.x client, or its 2.x client pinned to 2026-07-28. */
export async function connect({ url, token }, generation, { query = '', headers, name = 'test', capabilities } = {}) {
  const [Client, Transport] = generation === '2025' ? [OldClient, OldTransport] : [NewClient, NewTransport]
  const versionNegotiation = { mode: { pin: '2026-07-28' } }
  const client = new Client({ name, version: '1.0.0' }, { capabilities, versionNegotiation })
  onTestFinished(() => client.close())
  const requestInit = { headers: { authorization: `Bearer ${token}`, ...headers } }
  await client.connect(new Transport(new URL(url + query), { requestInit }))
  return client
}
