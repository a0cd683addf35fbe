import { createSandbox, HttpClient, startHttpGateway, stubServer } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'
import { SdkClient } from '../protocol/harness.js'

export { generations } from '../protocol/harness.js'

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

export function sdkClient(gateway, generation, options) {
  const client = new SdkClient(generation, options)
  onTestFinished(() => client.close())
  return client.overHttp(gateway, options)
}

/** `opening` is the answer to its first request. */
export async function wireClient({ url, token }, generation, { query = '', ...options } = {}) {
  const client = new HttpClient({ url: url + query, token }, generation, options)
  onTestFinished(() => client.close())
  return Object.assign(client, {
    opening: await client.open(),
    names: async () => (await client.request('tools/list')).result.tools.map(({ name }) => name),
    via: (tool, args) => client.call('call_tool', { tool, args }),
  })
}
