import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { type Channel, isWelcome, reachOrStart, sayHello } from '@sluice-mcp/local-socket'
import manifest from '../../package.json' with { type: 'json' }
import { ControllerError } from '../error.js'
import type { ToolContext } from '../tool.js'
import { hostRecordPath, type Message, readHostRecord } from './protocol.js'
import { spawnHost } from './spawn-host.js'

const HELLO_TIMEOUT_MS = 20_000

/** Has the host run a tool, starting the host if need be. When `left` is aborted, the host goes on alone. */
export async function callInHost(
  tool: string,
  args: unknown,
  context: ToolContext,
  left: AbortSignal,
): Promise<CallToolResult> {
  const { settings, signal, progress } = context
  const recordPath = hostRecordPath(settings)
  const channel = (await reach(recordPath)) ?? (await start(recordPath))
  const cancel = (): void =>
    channel.send({ type: 'cancel', reason: typeof signal.reason === 'string' ? signal.reason : undefined })
  const disconnect = (): void => void channel.socket.destroy()
  try {
    signal.throwIfAborted()
    left.throwIfAborted()
    signal.addEventListener('abort', cancel)
    left.addEventListener('abort', disconnect)
    const versionsDiffer = readHostRecord(recordPath)?.version !== manifest.version
    channel.send({ type: 'call', tool, args, settings, versionsDiffer })
    for (let frame = await channel.receive(); frame; frame = await channel.receive()) {
      if (frame.message.type === 'answer') return frame.message.result
      // A host of another version makes way if it holds nothing.
      if (frame.message.type === 'leaving') return callInHost(tool, args, context, left)
      if (frame.message.type === 'progress') progress(frame.message.message)
    }
    throw new ControllerError(
      'HOST_FAILED',
      'The host of the sessions ended during this call. See claude_list_sessions.',
    )
  } finally {
    left.removeEventListener('abort', disconnect)
    disconnect()
  }
}

/** Gives nothing for a host that is gone or leaving. A silent one is not replaced, as that would end its sessions. */
async function reach(recordPath: string): Promise<Channel<Message> | undefined> {
  const record = readHostRecord(recordPath)
  if (!record) return undefined
  const channel = sayHello<Message>(record)
  const answer = await Promise.race([channel.receive(), sleep(HELLO_TIMEOUT_MS, 'silent' as const, { ref: false })])
  if (answer !== 'silent' && isWelcome(answer, record)) return channel
  channel.socket.destroy()
  if (answer !== 'silent') return undefined
  throw new ControllerError('HOST_FAILED', `The host of the sessions (pid ${record.pid}) does not answer.`)
}

async function start(recordPath: string): Promise<Channel<Message>> {
  const program = fileURLToPath(new URL('./sluice-controller-host.js', import.meta.url))
  async function startAndReach(): Promise<Channel<Message> | undefined> {
    await spawnHost(program, 'start', recordPath).catch((cause) => {
      throw new ControllerError('HOST_FAILED', `Cannot start the host of the sessions: ${cause.message}`, { cause })
    })
    return reach(recordPath)
  }
  const channel = await reachOrStart({ recordPath, reach: () => reach(recordPath), start: startAndReach })
  if (channel) return channel
  throw new ControllerError('HOST_FAILED', 'The host of the sessions did not start within a minute.')
}
