import { type Attempt, attempt, type Job } from './attempt.js'
import type { Backend } from './backend.js'
import { mayHaveRun } from './record/call.js'

/** The next delegate would start from the beginning, so it only gets a task of which nothing can have been done. */
export const leftUntouched = ({ failure, calls }: Attempt): boolean => failure !== undefined && !calls.some(mayHaveRun)

/** Tries the backends in turn. A model's name is meant for the first alone. */
export async function handOver(backends: Backend[], job: Job): Promise<Attempt[]> {
  const release = warmUp(job)
  const attempts: Attempt[] = []
  try {
    for (const backend of backends) {
      const previous = attempts.at(-1)
      if (previous && (!leftUntouched(previous) || job.shell.signal.aborted)) break
      if (previous) job.out.note(`Trying ${backend.name}, since ${previous.via} cannot be used: ${previous.failure}`)
      attempts.push(await attempt(backend, previous ? { ...job, model: undefined } : job))
    }
    return attempts
  } finally {
    release()
  }
}

/** The likely server starts while the delegate does. If it cannot, the call to it will say why. */
function warmUp({ caller, briefing: { likely } }: Job): () => void {
  let release = (): void => {}
  const held = new Promise<void>((resolve) => {
    release = resolve
  })
  const upstream = likely && caller.view.catalog.upstreams.get(likely.server)
  upstream?.whileUp({}, () => held).catch(() => {})
  return release
}
