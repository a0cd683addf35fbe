import { removeAddress } from '@sluice-mcp/local-socket'
import { endFrozen, reach } from './reach.js'
import type { DaemonRecord } from './record.js'
import type { Warn } from './silence.js'

export interface Activity {
  /** The servers that are up. */
  servers: string[]
  /** How many commands are under way. */
  commands: number
  /** It does not answer, so the rest is not known. */
  frozen?: true
}

export async function activityOf(record: DaemonRecord): Promise<Activity | undefined> {
  const channel = await reach(record)
  if (channel === 'frozen') return { servers: [], commands: 0, frozen: true }
  channel?.send({ type: 'status' })
  const message = (await channel?.receive())?.message
  channel?.socket.destroy()
  return message?.type === 'running' ? { servers: message.servers, commands: message.commands } : undefined
}

/** Resolves when its servers have ended, with whether it was up. Gently, commands under way are left to finish. */
export async function stopDaemon(record: DaemonRecord, gently: boolean, warn: Warn): Promise<boolean> {
  const channel = await reach(record, warn)
  if (channel === 'frozen') {
    endFrozen(record)
    return true
  }
  channel?.send({ type: 'stop', gently })
  await channel?.receive()
  removeAddress(record.socket)
  return channel !== undefined
}
