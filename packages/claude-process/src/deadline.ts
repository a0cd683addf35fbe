export interface WaitLimits {
  timeoutMs?: number
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal
}

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** What `work` gives, or `undefined` once the time is up. */
export async function within<Value>(
  work: Promise<Value>,
  { timeoutMs, signal }: WaitLimits,
): Promise<Value | undefined> {
  signal?.throwIfAborted()
  let release = (): void => {}
  const limit = new Promise<undefined>((resolve, reject) => {
    const timer = setTimeout(resolve, Math.min(timeoutMs ?? Infinity, LONGEST_TIMER_MS), undefined)
    const abort = (): void => reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    release = () => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
  })
  return Promise.race([work, limit]).finally(release)
}
