import { bins, createSandbox, stubServer, WireClient } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

export { wrapped } from '@sluice-mcp/test-kit'

export const resultsEntry = (...flags) => ({ command: process.execPath, args: [bins.gateway, 'results', ...flags] })

/** A sandbox, and a client for each entry that is started in it. */
export function setUp() {
  const sandbox = createSandbox()
  const clients = []
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()))
    sandbox.remove()
  })

  function spawn({ command, args, env }) {
    clients.push(new WireClient(command, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project }))
    return clients.at(-1)
  }

  async function start(entry, capabilities) {
    const client = spawn(entry)
    return Object.assign(client, {
      opening: await client.initialize(capabilities),
      tools: async () => (await client.request('tools/list')).result.tools,
    })
  }

  /** Writes the `sluice` key of the user's own config. */
  const configure = (sluice) => sandbox.write('home/.claude/.mcp.json', { sluice })
  return { sandbox, spawn, start, configure, stub: (name, spec) => stubServer(sandbox, name, spec) }
}
