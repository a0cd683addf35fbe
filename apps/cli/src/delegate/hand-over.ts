import { type Attempt, attempt, type Job } from './attempt.js'
import type { Backend } from './backend.js'
import { mayHaveRun } from './record/delegate-call.js'

/** The next delegate would start from the beginning, so it only gets a task of which nothing can have been done. */
export const failedBeforeAnyCall = ({ failure, calls }: Attempt): boolean =>
  failure !== undefined && !calls.some(mayHaveRun)

/** Tries the backends in turn. A model's name is meant for the first alone. */
export async function handOver(backends: Backend[], job: Job): Promise<Attempt[]> {
  const release = warmUp(job)
  const attempts: Attempt[] = []
  try {
    for (const backend of backends) {
      const previous = attempts.at(-1)
      if (previous && (!failedBeforeAnyCall(previous) || job.shell.signal.aborted)) break
      if (previous) job.out.note(`Trying ${backend.name}, since ${previous.via} cannot be used: ${previous.failure}`)
      attempts.push(await attempt(backend, previous ? { ...job, model: undefined } : job))
    }
    return attempts
  } finally {
    release()
  }
}

/** Starts the server that the task will probably need, and keeps it up until the returned function is called. */
function warmUp({ caller, briefing: { likely } }: Job): () => void {
  let release = (): void => {}
  const held = new Promise<void>((resolve) => {
    release = resolve
  })
  const upstream = likely && caller.view.catalog.upstreams.get(likely.server)
  // If it cannot start, the call to it will say why.
  upstream?.whileUp({}, () => held).catch(() => {})
  return release
}
