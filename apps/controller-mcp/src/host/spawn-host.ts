import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { TREE_MARK_VARIABLE } from '@sluice-mcp/process-tree'

/** Resolves when the host listens. Throws with its own words if it cannot. */
export async function spawnHost(program: string, role: 'start' | 'serve', recordPath: string): Promise<void> {
  const child = spawn(process.execPath, [program, role, recordPath], {
    detached: true,
    // A gateway in front of the controller ends every process that carries its mark.
    env: { ...process.env, [TREE_MARK_VARIABLE]: undefined },
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const ended = once(child, 'close').then(([code]) => [`it exited with code ${code}`])
  const [outcome] = await Promise.race([once(child, 'message'), ended])
  if (outcome !== 'ready') throw new Error(outcome)
}
