/** Stops waiting when the signal fires. The work itself goes on: others may be waiting for it too. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return work
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Whether the work ended within this time. */
export function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.max(0, ms), false)
    const ended = (): void => {
      clearTimeout(timer)
      resolve(true)
    }
    work.then(ended, ended)
  })
}

/** Exponential back-off: the first delay, doubled so many times, up to the longest. */
export function backOffDelay(doublings: number, { firstMs = 250, longestMs = 30_000 } = {}): number {
  return Math.min(longestMs, firstMs * 2 ** doublings)
}
