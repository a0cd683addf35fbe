/** As much of an `AbortSignal` as a call needs. */
export interface CancelSignal {
  readonly aborted: boolean
  readonly reason: unknown
  addEventListener(type: 'abort', listener: () => void): void
  removeEventListener(type: 'abort', listener: () => void): void
}

/** A signal and its controller in one. Node's own are an event target, too heavy to build for every small call. */
export class Cancellation implements CancelSignal {
  aborted = false
  reason: unknown
  #listeners: (() => void)[] = []

  addEventListener(_type: 'abort', listener: () => void): void {
    this.#listeners.push(listener)
  }

  removeEventListener(_type: 'abort', listener: () => void): void {
    this.#listeners = this.#listeners.filter((other) => other !== listener)
  }

  abort(): void {
    if (this.aborted) return
    this.aborted = true
    this.reason = AbortSignal.abort().reason
    for (const listener of this.#listeners) listener()
  }
}

/** For code that takes nothing but the real thing. */
export function toAbortSignal(signal: CancelSignal | undefined): AbortSignal | undefined {
  if (!signal || signal instanceof AbortSignal) return signal
  if (signal.aborted) return AbortSignal.abort(signal.reason)
  const controller = new AbortController()
  signal.addEventListener('abort', () => controller.abort(signal.reason))
  return controller.signal
}
