import type { Channel, Frame } from './channel.js'
import { type DaemonRecord, signalDaemon } from './record.js'

/** How many seconds a daemon may say nothing. */
export interface Patience {
  warnAfter: number
  giveUpAfter: number
}

export type Warn = (warning: string) => void

const WAKE_AFTER_SECONDS = 2

/** The next frame, unless the daemon stays silent for too long. One that was only suspended is woken. */
export async function receiveUnlessFrozen(
  channel: Channel,
  record: DaemonRecord,
  { warnAfter, giveUpAfter }: Patience,
  warn?: Warn,
): Promise<Frame | 'frozen' | undefined> {
  let timer: NodeJS.Timeout | undefined
  const frozen = new Promise<'frozen'>((resolve) => {
    // Ticks are counted, since the clock also runs while this process is suspended.
    let seconds = 0
    timer = setInterval(() => {
      seconds++
      if (seconds === WAKE_AFTER_SECONDS) signalDaemon(record, 'SIGCONT')
      if (seconds === warnAfter)
        warn?.(`The daemon (pid ${record.pid}) does not answer. It is ended in ${giveUpAfter - warnAfter} s.`)
      if (seconds === giveUpAfter) resolve('frozen')
    }, 1000)
  })
  return Promise.race([channel.receive(), frozen]).finally(() => clearInterval(timer))
}
