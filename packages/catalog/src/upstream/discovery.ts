import type { ListName } from '@sluice-mcp/wire'
import { answerBehind } from '../remote/answered.js'
import { endsWithin } from '../waiting.js'
import type { Upstream } from './upstream.js'

const AT_ONCE = 16
const RETRY_AFTER_MS = 60_000
/** A VPN or a container may come up just after the client. */
const EARLY_RETRIES_MS = [2000, 4000, 8000, 16_000, 32_000, 60_000]
const WAIT_FOR_SLOW_MS = 1000
const WAIT_FOR_REST_MS = 1000
/** A server that takes one request at a time may be busy with a long call. */
const WAIT_FOR_RUNNING_MS = 2000

export interface DiscoverOptions {
  /** Which servers matter. By default all. */
  servers?(name: string): boolean
  /**
   * Wait this long at most, counted from the start of each discovery, so that a hung server delays one request and not
   * each one. A server that has any listing is then not waited for. By default there is no limit, and only a listing that
   * is merely over an hour old is renewed in the background.
   */
  waitMs?: number
  /** With `waitMs`: once a server's tools are known, its other lists are waited for only a moment. */
  forTools?: boolean
  /** Ask the servers that are running for these lists. */
  lists?: ListName[]
  /**
   * Before a name is called unknown: a stopped server that has a listing is started and asked, unless this process has
   * asked it since this time, by `performance.now`.
   */
  askedSince?: number
  /** List anew, however fresh the stored listing is, and drop other clients' listings that differ. */
  refresh?: boolean
}

type Method = 'renew' | 'relist' | 'refresh'

interface Attempt {
  startedAt: number
  endedAt?: number
  /** Nobody has asked for it, so nobody waits for it without a limit. */
  isUnasked?: boolean
  done: Promise<void>
  /** Resolves a moment after the tools are known. */
  hasTools: Promise<unknown>
}

/** Lists the servers that have no listing, or an old one: in parallel, and each once however many ask. */
export class Discovery {
  readonly #attempts = new WeakMap<Upstream, Attempt>()
  #limit: Promise<(work: () => Promise<void>) => Promise<void>> | undefined

  async run(upstreams: Upstream[], options: DiscoverOptions): Promise<void> {
    const wanted = upstreams.filter(({ name }) => options.servers?.(name) ?? true)
    await Promise.all(wanted.flatMap((upstream) => [this.#list(upstream, options), askRunning(upstream, options)]))
  }

  async #list(upstream: Upstream, { waitMs, forTools, refresh, askedSince }: DiscoverOptions): Promise<void> {
    // What another process has found out since is no reason to hold a retry back.
    const ended = this.#attempts.get(upstream)?.endedAt !== undefined
    if (upstream.followStore() && ended && !upstream.error) this.#attempts.delete(upstream)
    const { freshness } = upstream
    const method = refresh ? 'refresh' : isUnconfirmed(upstream, askedSince) ? 'relist' : 'renew'
    const anew = method !== 'renew'
    if (freshness === 'fresh' && !anew) return
    const attempt = this.#attempt(upstream, method)
    if (freshness === 'stale' && !anew) return
    if (waitMs === undefined) return attempt.isUnasked && !anew ? undefined : attempt.done
    if (freshness === 'missing' || anew) await this.#waitBounded(upstream, attempt, waitMs, forTools)
  }

  #attempt(upstream: Upstream, method: Method): Attempt {
    const anew = method !== 'renew'
    const last = this.#attempts.get(upstream)
    if (last && (last.endedAt === undefined || (!anew && Date.now() - last.endedAt < RETRY_AFTER_MS))) return last
    // A retry is nobody's reason to wait again.
    return this.#start(upstream, method, last && !anew ? last.startedAt : Date.now(), last ? [] : EARLY_RETRIES_MS)
  }

  #start(upstream: Upstream, method: Method, startedAt: number, [delay, ...laterDelays]: number[]): Attempt {
    this.#limit ??= import('p-limit').then((module) => module.default(AT_ONCE))
    const end = (): void => {
      attempt.endedAt = Date.now() // A failure is kept in `upstream.error`.
      if (delay !== undefined && isStillDown(upstream)) setTimeout(retry, delay).unref()
    }
    const retry = (): void => {
      const isLatest = this.#attempts.get(upstream) === attempt
      if (!isLatest || !isStillDown(upstream)) return
      this.#start(upstream, 'renew', startedAt, laterDelays).isUnasked = true
    }
    let onTools = (): void => {}
    const attempt: Attempt = {
      startedAt,
      hasTools: new Promise((resolve) => {
        onTools = () => void setTimeout(resolve, WAIT_FOR_REST_MS).unref()
      }),
      done: this.#limit.then((limit) => limit(() => upstream[method](onTools))).then(end, end),
    }
    this.#attempts.set(upstream, attempt)
    return attempt
  }

  async #waitBounded(upstream: Upstream, attempt: Attempt, waitMs: number, forTools = false): Promise<void> {
    const { done, hasTools, startedAt, endedAt } = attempt
    if (endedAt !== undefined) return
    const patience = upstream.store.wasSlow() ? Math.min(waitMs, WAIT_FOR_SLOW_MS) : waitMs
    const left = startedAt + patience - Date.now()
    if (left > 0 && !(await endsWithin(forTools ? Promise.race([done, hasTools]) : done, left)))
      await upstream.store.noteSlow()
  }
}

async function askRunning(upstream: Upstream, { lists = [], askedSince }: DiscoverOptions): Promise<void> {
  const due = lists.filter((list) => list !== 'tools' || askedSince !== undefined || upstream.mayHideChanges)
  if (due.length > 0 && upstream.running) await endsWithin(upstream.askIfRunning(due), WAIT_FOR_RUNNING_MS)
}

/** A remote server without a listing, which has not answered, or for which only its proxy has. */
function isStillDown({ launch, stored, error }: Upstream): boolean {
  return launch.type !== 'stdio' && !stored && error !== undefined && (answerBehind(error)?.status ?? 500) >= 500
}

function isUnconfirmed({ stored, running, error, askedAt = -1 }: Upstream, askedSince: number | undefined): boolean {
  return askedSince !== undefined && stored && !running && !error && askedAt < askedSince
}
