import { countTokens } from '@sluice-mcp/catalog'
import { bins, type Sandbox, WireClient } from '@sluice-mcp/test-kit'

export interface Session {
  client: WireClient
  tools: number
  /** The tool list and the instructions: what a conversation pays before any work. */
  tokens: number
}

/** Starts a stdio server, and counts what it puts in the context. */
async function openSession(sandbox: Sandbox, command: string, args: string[], env: object = {}): Promise<Session> {
  const client = new WireClient(command, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project })
  const instructions = String((await client.initialize()).result?.instructions ?? '')
  const { result, error } = await client.request('tools/list')
  if (!result) throw new Error(`${args.join(' ')}: ${error?.message}\n${client.stderr}`)
  const tools = result.tools as unknown[]
  return {
    client,
    tools: tools.length,
    tokens: (await countTokens(JSON.stringify(tools))) + (await countTokens(instructions)),
  }
}

/** The gateway on its second start, when its instructions know every server's tool count. */
export async function openGatewaySession(sandbox: Sandbox, config: string, flags: string[] = []): Promise<Session> {
  const open = (): Promise<Session> =>
    openSession(sandbox, process.execPath, [bins.gateway, '--config', config, ...flags])
  const { client } = await open()
  while ((await client.call('search_tools')).line.includes('Still starting'))
    await new Promise((resolve) => setTimeout(resolve, 500))
  await client.request('resources/list')
  await client.close()
  return open()
}
