import type { ScriptCalls } from './calls.js'
import { limitMessage, type ScriptLimits } from './limits.js'
import type { FromWorker, Inputs, Outcome, ToWorker } from './messages.js'
import type { SharedState } from './shared-state.js'
import { releaseWorker, takeWorker } from './workers.js'

interface Job {
  code: string
  inputs: Inputs | undefined
  limits: ScriptLimits
  calls: ScriptCalls
  state: SharedState
  signal: AbortSignal | undefined
}

const CANCELLED = 'It was cancelled.'
const CHECK_MS = 100
// The engine stops a loop by itself, but it cannot stop inside a built-in such as a huge `indexOf`.
const OVERDUE_MS = 300

/** Runs the script on a thread of its own, answers its requests, and ends the thread if the script will not stop. */
export function supervise({ code, inputs, limits, calls, state, signal }: Job): Promise<Outcome> {
  if (signal?.aborted) return Promise.resolve({ failure: { message: CANCELLED } })
  return new Promise((resolve) => {
    const worker = takeWorker()
    let ended = false
    const post = (message: ToWorker): void => void (ended || worker.postMessage(message))
    const stop = (message: string): void => end({ failure: { message } }, false)
    const onAbort = (): void => stop(CANCELLED)
    const onError = (error: Error): void => stop(`The sandbox stopped: ${error.message}`)
    const timeout = setTimeout(() => stop(limitMessage('timeoutMs', limits)), limits.timeoutMs)
    const check = setInterval(() => {
      // A person may take any time over a question, so the limit counts from the answer.
      if (calls.awaitsApproval) timeout.refresh()
      if (state.overdueMs > OVERDUE_MS) stop(limitMessage('cpuMs', limits))
    }, CHECK_MS)

    function onMessage(message: FromWorker): void {
      if (message.type === 'end') end(message.outcome, message.reusable)
      else void calls.answer(message).then((answer) => post({ type: 'answer', id: message.id, ...answer }))
    }

    function end(outcome: Outcome, reusable: boolean): void {
      ended = true
      clearTimeout(timeout)
      clearInterval(check)
      signal?.removeEventListener('abort', onAbort)
      releaseWorker(worker.off('message', onMessage).off('error', onError), reusable)
      resolve(outcome)
    }

    signal?.addEventListener('abort', onAbort)
    worker.on('message', onMessage).on('error', onError)
    post({ type: 'start', code, inputs, limits, memory: state.memory })
  })
}
