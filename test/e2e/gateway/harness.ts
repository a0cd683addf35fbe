import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { bins, createSandbox, stubServer, textOf, WireClient } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

/** A sandbox and the gateways started in it. All of it is removed when the test ends. */
export function setUp() {
  const sandbox = createSandbox()
  const clients = []
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()))
    sandbox.remove()
  })
  const launch = (config, { args = [], env = {} } = {}) => ({
    args: [
      bins.gateway,
      ...(config ? ['--config', typeof config === 'string' ? config : sandbox.write('config.json', config)] : []),
      ...args,
    ],
    env: { ...sandbox.env, ...env },
    cwd: sandbox.project,
  })

  function spawn(config, options) {
    const { args, ...rest } = launch(config, options)
    clients.push(new WireClient(process.execPath, args, rest))
    return clients.at(-1)
  }

  async function start(config, options) {
    const client = spawn(config, options)
    const { result } = await client.initialize(options?.capabilities)
    return Object.assign(client, {
      instructions: result?.instructions,
      names: async () => (await client.request('tools/list')).result.tools.map(({ name }) => name),
      text: async (name, args) => textOf(await client.call(name, args)),
      via: (tool, args) => client.call('call_tool', { tool, args }),
    })
  }

  async function sdkClient(config, options) {
    const client = new Client({ name: 'test', version: '1.0.0' }, { capabilities: options?.capabilities })
    clients.push(client)
    await client.connect(
      new StdioClientTransport({ command: process.execPath, ...launch(config, options), stderr: 'ignore' }),
    )
    return client
  }

  return { sandbox, launch, spawn, start, sdkClient, stub: (name, spec) => stubServer(sandbox, name, spec) }
}

/** The two ways in which a client reaches a tool of the server `a`. */
export const ways = [
  { way: 'listed directly', args: ['--pro-mode'], params: (tool, args) => ({ name: `a__${tool}`, arguments: args }) },
  {
    way: 'through call_tool',
    args: [],
    params: (tool, args) => ({ name: 'call_tool', arguments: { tool: `a/${tool}`, args } }),
  },
]
