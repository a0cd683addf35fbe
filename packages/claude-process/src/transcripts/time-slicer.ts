import { setImmediate as nextTurn } from 'node:timers/promises'

export interface TimeSlicer {
  /** `if (slicer.due()) await slicer.pause()` in a long loop lets other work run, and an abort take effect. */
  due(): boolean
  pause(): Promise<void>
}

const SLICE_MS = 20

export function createTimeSlicer(signal: AbortSignal | undefined): TimeSlicer {
  let until = Date.now() + SLICE_MS
  signal?.throwIfAborted()
  return {
    due: () => Date.now() > until,
    async pause() {
      await nextTurn(undefined, { signal })
      until = Date.now() + SLICE_MS
    },
  }
}
