import { CliError } from '../error.js'
import type { Shell, ShellState } from '../shell/shell.js'
import type { Action, Channel } from './channel.js'

/** The calling process holds this much of the output at a time. */
const PIECE_BYTES = 2 ** 20

const bytesOf = (data: string | Uint8Array): Uint8Array => (typeof data === 'string' ? Buffer.from(data) : data)

/** The calling process, from inside the daemon. Its leaving cancels the command, as Ctrl-C does. */
export function remoteShell(channel: Channel, state: ShellState): Shell {
  const interruption = new AbortController()
  // The caller answers actions in their order.
  const waiting: { resolve(body: Buffer): void; reject(error: Error): void }[] = []
  let left = false

  async function listen(): Promise<void> {
    for (let frame = await channel.receive(); frame; frame = await channel.receive()) {
      const { message, body } = frame
      if (message.type !== 'done') interruption.abort()
      else if (!message.error) waiting.shift()?.resolve(body)
      else
        waiting
          .shift()
          ?.reject(new CliError(message.error.code === 'BAD_USAGE' ? 'BAD_USAGE' : 'FAILED', message.error.message))
    }
    left = true
    interruption.abort()
    for (const { reject } of waiting) reject(interruption.signal.reason)
  }

  const perform = (action: Action, body?: Uint8Array): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      if (left) return reject(interruption.signal.reason)
      waiting.push({ resolve, reject })
      channel.send(action, body)
    })

  void listen()
  return {
    ...state,
    signal: interruption.signal,
    async write(stream, data) {
      const bytes = bytesOf(data)
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        await perform({ type: 'write', stream }, bytes.subarray(at, at + PIECE_BYTES))
      }
    },
    read: (path) => perform({ type: 'read', path }),
    save: async (path, data) => void (await perform({ type: 'save', path }, bytesOf(data))),
    ask: async (question) => (await perform({ type: 'ask', question })).toString(),
  }
}
