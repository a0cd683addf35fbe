import { type Limit, limitMessage } from '../limits.js'
import type { Answer, Failure, FromWorker, Outcome, Start } from '../messages.js'
import { SharedState } from '../shared-state.js'
import type { Engine } from './engine.js'
import { connectGuest, type Guest } from './guest.js'
import { markLossyNumbers, parsesWithoutLoss } from './numbers.js'
import { locate } from './source.js'

/** One script, run in turns: from its start, or from an answer, until it can only wait. */
export class Execution {
  readonly #state: SharedState
  readonly #guest: Guest
  #cpuLeftMs: number
  #requests = { queued: 0, sent: 0, answered: 0 }
  #returned = false
  #thrown: Failure | undefined
  /** Once set, the script is stopped, whatever it catches. */
  #exceededLimit: Limit | undefined

  constructor(
    private readonly engine: Engine,
    private readonly job: Start,
    private readonly post: (message: FromWorker) => void,
  ) {
    this.#state = new SharedState(job.memory)
    this.#cpuLeftMs = job.limits.cpuMs
    this.#guest = connectGuest(engine.vm, {
      queued: () => {
        if (++this.#requests.queued > job.limits.calls) this.#exceededLimit ??= 'calls'
      },
      print: (line) => {
        if (!this.#exceededLimit && !this.#state.print(line)) this.#exceededLimit = 'outputBytes'
      },
      returned: () => {
        this.#returned = true
      },
      threw: (message, stack) => {
        this.#thrown = locate(job, message, stack)
      },
    })
    engine.vm.runtime.setInterruptHandler(() => this.#checkLimits() !== undefined)
  }

  start(): void {
    const { code, inputs } = this.job
    this.#turn(() => {
      if (!inputs) this.#guest.offerTools()
      for (const [name, json] of Object.entries(inputs ?? {})) this.#guest.define(name, markLossyNumbers(json) ?? json)
      this.#guest.run(code)
    })
  }

  answer(id: number, answer: Answer): void {
    this.#requests.answered++
    const json = answer.kind === 'error' ? undefined : valueJson(answer)
    this.#turn(() => (json === undefined ? this.#guest.reject(id, answer.body) : this.#guest.resolve(id, json)))
  }

  #turn(enter: () => void): void {
    const began = performance.now()
    this.#state.timed(this.#cpuLeftMs, () => {
      const outcome = this.#advance(enter)
      // WebAssembly memory never shrinks. Ending the thread is the way to give it back at once.
      if (outcome) this.post({ type: 'end', outcome, reusable: !this.engine.memory.grown })
    })
    this.#cpuLeftMs -= performance.now() - began
  }

  #advance(enter: () => void): Outcome | undefined {
    const { runtime } = this.engine.vm
    const healthy = (): boolean => !this.#thrown && !this.#checkLimits()
    try {
      enter()
      while (healthy() && runtime.hasPendingJob()) runtime.executePendingJobs(100).unwrap()
      if (healthy()) return this.#sendRequests() ? undefined : this.#conclude()
    } catch (error) {
      // For what the sandbox threw, `cause` holds its fields.
      const { name, message, stack } = ((error as Error).cause ?? error) as Error
      this.#thrown ??= locate(this.job, `${name}: ${message}`, String(stack))
    }
    const limit = this.#checkLimits()
    // An interrupted script reports the line of its last function call, which would mislead.
    return { failure: limit ? { message: limitMessage(limit, this.job.limits) } : this.#thrown }
  }

  #checkLimits(): Limit | undefined {
    if (this.engine.memory.exhausted) this.#exceededLimit ??= 'memoryMb'
    if (this.#state.overdueMs > 0) this.#exceededLimit ??= 'cpuMs'
    return this.#exceededLimit
  }

  /** Requests leave only at the end of a turn that went well. Returns whether any is unanswered. */
  #sendRequests(): boolean {
    const requests = this.#requests
    while (requests.sent < Math.min(requests.queued, requests.answered + this.job.limits.parallelCalls)) {
      const id = requests.sent++
      this.post({ ...this.#guest.take(id), id })
    }
    return requests.answered < requests.sent
  }

  #conclude(): Outcome {
    const [lost] = this.#guest.unhandledErrors()
    if (lost) return { failure: locate(this.job, `A call that was not awaited failed. ${lost.message}`, lost.stack) }
    if (!this.#returned) return { failure: { message: 'It awaits a promise that nothing will ever settle.' } }
    return { unreadErrors: this.#guest.unreadErrors() }
  }
}

function valueJson({ kind, body }: Answer): string {
  if (kind === 'json') return markLossyNumbers(body) ?? body
  return parsesWithoutLoss(body) ? body : JSON.stringify(body)
}
