import { setTimeout as sleep } from 'node:timers/promises'

export const POLL_MS = 25

/** Gives the processes that are left when none is, or when the time is up. */
export async function waitForEnd(pids: number[], ms: number, alive: (pids: number[]) => number[]): Promise<number[]> {
  const deadline = Date.now() + ms
  let left = pids
  for (let pause = 4; left.length > 0 && Date.now() < deadline; pause = Math.min(pause * 1.5, POLL_MS)) {
    await sleep(pause)
    left = alive(left)
  }
  return left
}
