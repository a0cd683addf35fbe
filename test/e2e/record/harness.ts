import { bins, WireClient } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'
import { setUp as setUpCli } from '../cli/harness.js'

/** The CLI, and clients of gateways in the same home. */
export function setUp() {
  const cli = setUpCli()
  const { sandbox } = cli

  async function start({ command, args, env }, { name = 'wire-client', capabilities = {} } = {}) {
    const client = new WireClient(command, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project })
    onTestFinished(() => client.close())
    const clientInfo = { name, version: '1.0.0' }
    const opening = await client.request('initialize', { protocolVersion: '2025-11-25', capabilities, clientInfo })
    client.notify('notifications/initialized')
    return Object.assign(client, { opening, tools: async () => (await client.request('tools/list')).result.tools })
  }

  async function log(flags = '') {
    const { stdout } = await cli.sluice(`log --json ${flags}`.trim())
    return stdout === '' ? [] : stdout.split('\n').map((line) => JSON.parse(line))
  }

  return { ...cli, start, log }
}

export const gateway = (...args) => ({ command: process.execPath, args: [bins.gateway, ...args] })

/** The id that a preview ends with. */
export const storedIdIn = (text) => /"id":"([\w-]+)"/.exec(text.split('\n').at(-1))[1]
