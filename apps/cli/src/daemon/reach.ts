import { isWelcome, removeAddress, sayHello } from '@sluice-mcp/local-socket'
import type { Channel, Message } from './channel.js'
import { type DaemonRecord, readRecord, signalDaemon } from './record.js'
import { type Patience, receiveUnlessFrozen, type Warn } from './silence.js'

const FOR_HELLO: Patience = { warnAfter: 5, giveUpAfter: 10 }

export interface ReachedDaemon {
  channel: Channel
  record: DaemonRecord
}

/** Gives nothing for a daemon that is gone or leaving. Nothing of a command has been sent by then. */
export async function reach(record: DaemonRecord, warn?: Warn): Promise<Channel | 'frozen' | undefined> {
  const channel = sayHello<Message>(record)
  const answer = await receiveUnlessFrozen(channel, record, FOR_HELLO, warn)
  if (answer !== 'frozen' && isWelcome(answer, record)) return channel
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
  endFrozen(record)
  return undefined
}

/** Its watchdog then ends its servers. Without its socket, nobody waits for it again. */
export function endFrozen(record: DaemonRecord): void {
  signalDaemon(record, 'SIGKILL')
  removeAddress(record.socket)
}
