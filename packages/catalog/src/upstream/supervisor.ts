import type { CallContext } from '@sluice-mcp/wire'
import type { Connection } from '../connection/connection.js'
import { CatalogError } from '../error.js'
import type { ResolvedServer } from '../resolved-server.js'
import { untilAborted } from '../waiting.js'
import { BackOff } from './back-off.js'

interface Lease {
  context: CallContext | undefined
}

interface Run {
  ready: Promise<Connection>
  abort: AbortController
  live?: Connection
  /** It has served a caller, so it may hold state. */
  used?: boolean
}

/** Keeps at most one connection to a server: started on demand, stopped when it is not needed, never replaying. */
export class Supervisor {
  readonly backOff = new BackOff()
  readonly #leases = new Set<Lease>()
  #run: Run | undefined
  #stopped: Promise<unknown> = Promise.resolve()
  #idle: NodeJS.Timeout | undefined
  #closed = false

  constructor(
    private readonly target: ResolvedServer,
    private readonly open: (signal: AbortSignal) => Promise<Connection>,
  ) {}

  get live(): Connection | undefined {
    return this.#run?.live
  }

  get isStarting(): boolean {
    return this.#run !== undefined && !this.#run.live
  }

  /** The callers with a request under way, oldest first. */
  get callers(): CallContext[] {
    return [...this.#leases].flatMap(({ context }) => context ?? [])
  }

  /** Keeps the server up while `work` runs. Sluice's own work has no context. */
  async use<Result>(
    context: CallContext | undefined,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const release = this.lease(context)
    try {
      return await work(this.live ?? (await untilAborted(this.#start(), context?.signal)))
    } finally {
      release()
    }
  }

  /** Keeps a running server up until the returned function is called. */
  lease(context?: CallContext): () => void {
    const lease = { context }
    this.#leases.add(lease)
    clearTimeout(this.#idle)
    return () => {
      if (this.#leases.delete(lease) && this.#leases.size === 0) this.#stopWhenIdle()
    }
  }

  markUsed(): void {
    if (this.#run) this.#run.used = true
  }

  async close(): Promise<void> {
    this.#closed = true
    this.#stop()
    await this.#stopped
  }

  #start(): Promise<Connection> {
    if (this.#closed) return Promise.reject(this.#stoppedError())
    if (this.#run) return this.#run.ready
    const abort = new AbortController()
    const end = (error?: CatalogError): void => {
      if (this.#run !== run) return // It was stopped on purpose.
      if (error) this.backOff.failed(error)
      this.#stop()
    }
    const connect = async (): Promise<Connection> => {
      run.live = await this.open(abort.signal).catch((error: CatalogError) => {
        if (abort.signal.aborted) throw this.#stoppedError()
        end(error)
        throw error
      })
      this.backOff.lastError = undefined
      void run.live.closed.then(end)
      return run.live
    }
    // The last process may still hold a port or a lock.
    const run: Run = { abort, ready: Promise.all([this.backOff.pass(), this.#stopped]).then(connect) }
    run.ready.catch(() => end())
    this.#run = run
    return run.ready
  }

  #stoppedError(): CatalogError {
    const reason = 'it was stopped, as it is when its entry or login changes'
    return new CatalogError('UNREACHABLE', `Server ${this.target.name} is not available: ${reason}.`)
  }

  #stopWhenIdle(): void {
    // A call that waited for the listing comes in this same turn, and need not start the server again.
    const delay = this.#run?.used ? this.target.entry.idleTimeoutMs : 0
    if (delay !== undefined) this.#idle = setTimeout(() => this.#stop(), delay).unref()
  }

  #stop(): void {
    const run = this.#run
    if (!run) return
    this.#run = undefined
    run.abort.abort()
    const ended = run.ready.then(
      (connection) => connection.close(),
      () => {},
    )
    this.#stopped = this.#stopped.then(() => ended)
  }
}
