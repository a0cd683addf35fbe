import { removeAddress } from './address.js'
import { type DaemonRecord, reach } from './record.js'

export interface Activity {
  /** The servers that are up. */
  servers: string[]
  /** How many commands are under way. */
  commands: number
}

export async function activityOf(record: DaemonRecord): Promise<Activity | undefined> {
  const channel = await reach(record)
  channel?.send({ type: 'status' })
  const message = (await channel?.receive())?.message
  channel?.socket.destroy()
  return message?.type === 'running' ? { servers: message.servers, commands: message.commands } : undefined
}

/** Resolves when its servers have ended, with whether it was up. Gently, commands under way are left to finish. */
export async function stopDaemon(record: DaemonRecord, gently: boolean): Promise<boolean> {
  const channel = await reach(record)
  channel?.send({ type: 'stop', gently })
  await channel?.receive()
  removeAddress(record.socket)
  return channel !== undefined
}
