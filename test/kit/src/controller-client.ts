import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js'
import { bins } from './bins.js'

export interface ControllerClient {
  client: Client
  pid: number
  /** The tool's JSON answer, with `isError` added if the result is marked so. */
  call<Answer = Record<string, unknown>>(name: string, args?: object, options?: RequestOptions): Promise<Answer>
}

/** Starts the built controller with exactly this environment. */
export async function connectController(
  env: Record<string, string>,
  flags: string[] = [],
  { isWrapped = false } = {},
): Promise<ControllerClient> {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js')
  const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js')
  const wrapper = isWrapped ? [bins.gateway, 'wrap', '--', process.execPath] : []
  const args = [...wrapper, bins.controller, ...flags]
  const transport = new StdioClientTransport({ command: process.execPath, args, env, cwd: env.HOME })
  const client = new Client({ name: 'test', version: '0' })
  await client.connect(transport)
  return {
    client,
    pid: transport.pid ?? Number.NaN,
    async call(name, args = {}, options = {}) {
      const request = { name, arguments: { ...args } }
      const { content, isError } = await client.callTool(request, undefined, { timeout: 600_000, ...options })
      const [{ text }] = content as [{ text: string }]
      return { ...JSON.parse(text), ...(isError === true && { isError }) }
    },
  }
}
