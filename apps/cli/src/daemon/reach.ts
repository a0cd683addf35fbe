import { Channel } from './channel.js'
import { type DaemonRecord, readRecord, signalDaemon } from './record.js'
import { type Patience, receiveUnlessFrozen, type Warn } from './silence.js'

const { connect } = process.getBuiltinModule('node:net')

const FOR_HELLO: Patience = { warnAfter: 5, giveUpAfter: 10 }

export interface ReachedDaemon {
  channel: Channel
  record: DaemonRecord
}

/** Gives nothing for a daemon that is gone or leaving. Nothing of a command has been sent by then. */
export async function reach(record: DaemonRecord, warn?: Warn): Promise<Channel | 'frozen' | undefined> {
  const channel = new Channel(connect(record.socket))
  channel.send({ type: 'hello', secret: record.callerSecret })
  const answer = await receiveUnlessFrozen(channel, record, FOR_HELLO, warn)
  const message = answer === 'frozen' ? undefined : answer?.message
  if (message?.type === 'hello' && message.secret === record.daemonSecret) return channel
  channel.socket.destroy()
  return answer === 'frozen' ? answer : undefined
}

/** The daemon of this very build, if it is up. A frozen one is ended, to make room for another. */
export async function reachCurrent(
  { recordPath, build }: { recordPath: string; build: string },
  warn: Warn,
): Promise<ReachedDaemon | undefined> {
  const record = readRecord(recordPath)
  if (record?.build !== build) return undefined
  const channel = await reach(record, warn)
  if (channel !== 'frozen') return channel && { channel, record }
  await endFrozen(record)
  return undefined
}

/** Its watchdog then ends its servers. Without its socket, nobody waits for it again. */
export async function endFrozen(record: DaemonRecord): Promise<void> {
  signalDaemon(record, 'SIGKILL')
  const { removeAddress } = await import('./address.js')
  removeAddress(record.socket)
}
