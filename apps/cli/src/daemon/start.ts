import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { reachOrStart } from '@sluice-mcp/local-socket'
import { CliError } from '../error.js'
import type { Shell } from '../shell/shell.js'
import { stopDaemon } from './control.js'
import { daemonFile, type Identity } from './identity.js'
import { type ReachedDaemon, reachCurrent } from './reach.js'
import { readRecord } from './record.js'
import type { Warn } from './silence.js'

const DEFAULT_IDLE_MS = 15 * 60_000

export interface DaemonSettings extends Omit<Identity, 'env'> {
  idleMs: number
}

export async function startDaemon(identity: Identity, { env, signal }: Shell, warn: Warn): Promise<ReachedDaemon> {
  const idleMs = Number(env.SLUICE_DAEMON_IDLE_MS || DEFAULT_IDLE_MS)
  if (!(idleMs >= 0 && idleMs < 2 ** 31))
    throw new CliError('BAD_USAGE', 'SLUICE_DAEMON_IDLE_MS is not a number from 0 to 2147483647')
  const daemon = await reachOrStart({
    recordPath: identity.recordPath,
    reach: () => reachCurrent(identity, warn),
    start: () => replace(identity, idleMs, signal, warn),
    signal,
  })
  if (daemon) return daemon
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
