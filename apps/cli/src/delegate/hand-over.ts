import { type Attempt, attempt, type Job } from './attempt.js'
import type { Delegate } from './choose-delegates.js'
import { mayHaveRun } from './record/delegate-call.js'

/** The next delegate would start from the beginning, so it only gets a task of which nothing can have been done. */
export const failedBeforeAnyCall = ({ failure, reportedFailure, calls }: Attempt): boolean =>
  failure !== undefined && reportedFailure === undefined && !calls.some(mayHaveRun)

/** Tries the delegates in turn. */
export async function handOver(delegates: Delegate[], job: Job): Promise<Attempt[]> {
  const release = warmUp(job)
  const attempts: Attempt[] = []
  try {
    for (const delegate of delegates) {
      const previous = attempts.at(-1)
      if (previous && (!failedBeforeAnyCall(previous) || job.shell.signal.aborted)) break
      if (previous)
        job.out.note(`Trying ${delegate.backend.name}, since ${previous.via} cannot be used: ${previous.failure}`)
      attempts.push(await attempt(delegate, job))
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
