import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { lock } from 'proper-lockfile'
import { CliError } from '../error.js'
import type { Shell } from '../shell/shell.js'
import { stopDaemon } from './control.js'
import { daemonFile, type Identity, recordFolder } from './identity.js'
import { type ReachedDaemon, reachCurrent } from './reach.js'
import { readRecord } from './record.js'
import type { Warn } from './silence.js'

const DEFAULT_IDLE_MS = 15 * 60_000
const GIVE_UP_MS = 60_000
const POLL_MS = 40

export interface DaemonSettings extends Omit<Identity, 'env'> {
  idleMs: number
}

/** Of many callers, one starts the daemon, and the others wait for it. */
export async function startDaemon(identity: Identity, { env, signal }: Shell, warn: Warn): Promise<ReachedDaemon> {
  const idleMs = Number(env.SLUICE_DAEMON_IDLE_MS || DEFAULT_IDLE_MS)
  if (!(idleMs >= 0 && idleMs < 2 ** 31))
    throw new CliError('BAD_USAGE', 'SLUICE_DAEMON_IDLE_MS is not a number from 0 to 2147483647')
  mkdirSync(recordFolder, { recursive: true, mode: 0o700 })
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(POLL_MS, undefined, { signal })) {
    // Should a lock be lost, the daemon whose record is replaced leaves.
    const release = await lock(identity.recordPath, { realpath: false, onCompromised: () => {} }).catch((error) => {
      if (error.code !== 'ELOCKED') throw error
    })
    try {
      const daemon =
        (await reachCurrent(identity, warn)) ?? (release && (await replace(identity, idleMs, signal, warn)))
      if (daemon) return daemon
    } finally {
      await release?.().catch(() => {})
    }
  }
  throw new CliError('FAILED', 'it did not start within a minute')
}

async function replace(
  { env, ...identity }: Identity,
  idleMs: number,
  signal: AbortSignal,
  warn: Warn,
): Promise<ReachedDaemon | undefined> {
  // The servers of an older build may hold a port or a profile that the new ones need.
  const old = readRecord(identity.recordPath)
  if (old) await stopDaemon(old, true, warn)
  const settings: DaemonSettings = { ...identity, idleMs }
  const child = spawn(process.execPath, [fileURLToPath(daemonFile), JSON.stringify(settings)], {
    cwd: identity.folder,
    env,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const ended = once(child, 'close').then(([code]) => [`it exited with code ${code}`])
  const [outcome] = await Promise.race([once(child, 'message', { signal }), ended])
  if (outcome !== 'ready') throw new CliError('FAILED', outcome)
  return reachCurrent(identity, warn)
}
