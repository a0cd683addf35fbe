import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import lockfile from 'proper-lockfile'

const STALE_MS = 10_000
const POLL_MS = 50
const WAIT_MS = 45_000

/** Runs `work` while no other process changes this login. The lock of a process that was killed goes stale. */
export async function whileLocked<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  const deadline = Date.now() + WAIT_MS
  // By default, losing the lock (the machine slept) would end the process.
  const options = { realpath: false, stale: STALE_MS, onCompromised() {} }
  const acquire = (): Promise<() => Promise<void>> =>
    lockfile.lock(path, options).catch((error: NodeJS.ErrnoException) => {
      // Its own retries would also sit out a folder that cannot be written.
      if (error.code !== 'ELOCKED' || Date.now() > deadline) throw error
      return sleep(POLL_MS).then(acquire)
    })
  const release = await acquire()
  try {
    return await work()
  } finally {
    await release().catch(() => {})
  }
}
