import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const GIVE_UP_MS = 60_000
const POLL_MS = 40

interface Starter<Reached> {
  /** The file in which the process says how to reach it. */
  recordPath: string
  reach(): Promise<Reached | undefined>
  start(): Promise<Reached | undefined>
  signal?: AbortSignal
}

/** Of many callers, one starts the background process, and the others wait for it. Gives nothing after a minute. */
export async function reachOrStart<Reached>(starter: Starter<Reached>): Promise<Reached | undefined> {
  const { recordPath, reach, start, signal } = starter
  const { lock } = (await import('proper-lockfile')).default
  mkdirSync(dirname(recordPath), { recursive: true, mode: 0o700 })
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(POLL_MS, undefined, { signal })) {
    // Should a lock be lost, the process whose record is replaced leaves.
    const release = await lock(recordPath, { realpath: false, onCompromised: () => {} }).catch((error) => {
      if (error.code !== 'ELOCKED') throw error
    })
    try {
      const reached = (await reach()) ?? (release && (await start()))
      if (reached) return reached
    } finally {
      await release?.().catch(() => {})
    }
  }
  return undefined
}
