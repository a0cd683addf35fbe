import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Resolves when the host listens. Throws with its own words if it cannot. */
export async function spawnHost(program: string, role: 'start' | 'serve', recordPath: string): Promise<void> {
  const child = spawn(process.execPath, [program, role, recordPath], {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const ended = once(child, 'close').then(([code]) => [`it exited with code ${code}`])
  const [outcome] = await Promise.race([once(child, 'message'), ended])
  if (outcome !== 'ready') throw new Error(outcome)
}
