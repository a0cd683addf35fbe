import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { WireClient } from '@sluice-mcp/test-kit'

type Result = Record<string, unknown>

/** A failed request is no measurement, so it throws. */
export interface Conversation {
  instructions: unknown
  listTools(): Promise<Result>
  callTool(name: string, args: object): Promise<Result>
}

/** Opens a conversation with a process that has just been started. */
export type BenchClient = (wire: WireClient) => Promise<Conversation>

const clientInfo = { name: 'bench', version: '1.0.0' }

const bare =
  (_meta?: object): BenchClient =>
  async (wire) => {
    async function request(method: string, params?: object): Promise<Result> {
      const { result, line } = await wire.request(method, { ...params, _meta })
      if (!result) throw new Error(`${line.slice(0, 300)}\n${wire.stderr}`)
      return result
    }
    const opening = _meta ? await request('server/discover') : (await wire.initialize()).result
    if (_meta) void wire.request('subscriptions/listen', { notifications: { toolsListChanged: true }, _meta })
    return {
      instructions: opening?.instructions,
      listTools: () => request('tools/list'),
      callTool: (name, args) => request('tools/call', { name, arguments: args }),
    }
  }

/** These two add next to no time of their own. */
export const bare2025: BenchClient = bare()
export const bare2026: BenchClient = bare({
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': clientInfo,
})

/** The 1.x SDK's, which most real clients are built on. */
export const sdkClient: BenchClient = async ({ child }) => {
  const buffer = new ReadBuffer()
  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: async (message) => void child.stdin.write(serializeMessage(message)),
  }
  child.stdout.removeAllListeners('data').on('data', (chunk: Buffer) => {
    buffer.append(chunk)
    for (let message = buffer.readMessage(); message; message = buffer.readMessage()) transport.onmessage?.(message)
  })
  const client = new Client(clientInfo)
  await client.connect(transport)
  return {
    instructions: client.getInstructions(),
    listTools: () => client.listTools(),
    callTool: (name, args) => client.callTool({ name, arguments: { ...args } }),
  }
}
