import { Channel } from './channel.js'

const { readFileSync } = process.getBuiltinModule('node:fs')
const { connect } = process.getBuiltinModule('node:net')

export const FORMAT = 1
const HELLO_TIMEOUT_MS = 20_000

/** How to reach a daemon. Only its user can read this file. */
export interface DaemonRecord {
  format: number
  pid: number
  socket: string
  /** A Windows pipe is open to other users, and its name is free after a crash, so each side proves who it is. */
  callerSecret: string
  daemonSecret: string
  build: string
  folder: string
  config: string | undefined
}

export function readRecord(path: string): DaemonRecord | undefined {
  try {
    const record: DaemonRecord = JSON.parse(readFileSync(path, 'utf8'))
    return record.format === FORMAT && typeof record.socket === 'string' ? record : undefined
  } catch {
    return undefined
  }
}

/** Gives nothing for a daemon that is gone, leaving or frozen. Nothing of a command has been sent by then. */
export async function reach({ socket: path, callerSecret, daemonSecret }: DaemonRecord): Promise<Channel | undefined> {
  const socket = connect(path)
  const channel = new Channel(socket)
  const patience = setTimeout(() => socket.destroy(), HELLO_TIMEOUT_MS)
  channel.send({ type: 'hello', secret: callerSecret })
  const message = (await channel.receive())?.message
  clearTimeout(patience)
  if (message?.type === 'hello' && message.secret === daemonSecret) return channel
  socket.destroy()
  return undefined
}

/** The daemon of this very build, if it is up. */
export async function reachCurrent(identity: { recordPath: string; build: string }): Promise<Channel | undefined> {
  const record = readRecord(identity.recordPath)
  return record?.build === identity.build ? reach(record) : undefined
}
