/** A negative id stands for a process group. */
export function signalAll(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) signal(pid, name)
}

export const isAlive = (pid: number): boolean => signal(pid, 0)

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false // It has ended, or is not ours to end.
  }
}
