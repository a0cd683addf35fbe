import { endsWithin } from '../waiting.js'
import type { Upstream } from './upstream.js'

const AT_ONCE = 16
const RETRY_AFTER_MS = 60_000
const WAIT_FOR_SLOW_MS = 1000
const WAIT_FOR_REST_MS = 1000

export interface DiscoverOptions {
  /** Which servers matter. By default all. */
  servers?(name: string): boolean
  /**
   * Wait this long at most, counted from the start of each discovery, so that a hung server delays one request and not
   * each one. A server that has an old listing is then not waited for. By default all are waited for.
   */
  waitMs?: number
  /** With `waitMs`: once a server's tools are known, its other lists are waited for only a moment. */
  forTools?: boolean
  /** List anew, however fresh the stored listing is. */
  refresh?: boolean
}

interface Attempt {
  startedAt: number
  endedAt?: number
  done: Promise<void>
  /** Resolves a moment after the tools are known. */
  hasTools: Promise<unknown>
}

/** Lists the servers that have no listing, or an old one: in parallel, and each once however many ask. */
export class Discovery {
  readonly #attempts = new WeakMap<Upstream, Attempt>()
  #limit: Promise<(work: () => Promise<void>) => Promise<void>> | undefined

  async run(upstreams: Upstream[], { servers, waitMs, forTools, refresh }: DiscoverOptions): Promise<void> {
    const due = upstreams.filter((upstream) => (refresh || upstream.stale) && (servers?.(upstream.name) ?? true))
    await Promise.all(
      due.map((upstream) => {
        const attempt = this.#attempt(upstream, refresh)
        if (waitMs === undefined) return attempt.done
        return upstream.stored && !refresh ? undefined : this.#waitBounded(upstream, attempt, waitMs, forTools)
      }),
    )
  }

  #attempt(upstream: Upstream, refresh = false): Attempt {
    const last = this.#attempts.get(upstream)
    if (last && (last.endedAt === undefined || (!refresh && Date.now() - last.endedAt < RETRY_AFTER_MS))) return last
    this.#limit ??= import('p-limit').then((module) => module.default(AT_ONCE))
    const end = (): void => {
      attempt.endedAt = Date.now() // A failure is kept in `upstream.error`.
    }
    // A retry is nobody's reason to wait again.
    const startedAt = last && !refresh ? last.startedAt : Date.now()
    let onTools = (): void => {}
    const attempt: Attempt = {
      startedAt,
      hasTools: new Promise((resolve) => {
        onTools = () => void setTimeout(resolve, WAIT_FOR_REST_MS).unref()
      }),
      done: this.#limit.then((limit) => limit(() => upstream.refresh(onTools))).then(end, end),
    }
    this.#attempts.set(upstream, attempt)
    return attempt
  }

  async #waitBounded(upstream: Upstream, attempt: Attempt, waitMs: number, forTools = false): Promise<void> {
    const { done, hasTools, startedAt, endedAt } = attempt
    if (endedAt !== undefined) return
    const patience = upstream.file.wasSlow() ? Math.min(waitMs, WAIT_FOR_SLOW_MS) : waitMs
    const left = startedAt + patience - Date.now()
    if (left > 0 && !(await endsWithin(forTools ? Promise.race([done, hasTools]) : done, left)))
      await upstream.file.noteSlow()
  }
}
