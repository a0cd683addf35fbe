import { setImmediate as nextTurn } from 'node:timers/promises'

export interface Pacer {
  /** `if (pacer.due()) await pacer.rest()` in a long loop lets other work run, and an abort take effect. */
  due(): boolean
  rest(): Promise<void>
}

const SLICE_MS = 20

export function createPacer(signal: AbortSignal | undefined): Pacer {
  let until = Date.now() + SLICE_MS
  signal?.throwIfAborted()
  return {
    due: () => Date.now() > until,
    async rest() {
      await nextTurn(undefined, { signal })
      until = Date.now() + SLICE_MS
    },
  }
}
