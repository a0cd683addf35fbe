import { randomBytes } from 'node:crypto'
import {
  type ClaudeSession,
  listLiveSessions,
  type SessionOptions,
  type SessionStatus,
  startSession,
  type TurnResult,
} from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { Settings } from '../settings.js'

export interface OwnProcess {
  processId: string
  session: ClaudeSession
  /** Results that `claude_wait` has not reported yet. */
  unreported: TurnResult[]
  latest?: TurnResult
  /** What `claude_wait` last said of it. */
  reportedStatus?: SessionStatus
}

const MAX_UNREPORTED = 1000
const MAX_PRUNED = 10_000

/** The processes that this controller started. */
export class ProcessTable {
  readonly #processes = new Map<string, OwnProcess>()
  /** The session id of each process whose output has been dropped. */
  readonly #pruned = new Map<string, string>()
  #lastStart: Promise<unknown> = Promise.resolve()
  #closed = false

  constructor(private readonly settings: Settings) {}

  get all(): OwnProcess[] {
    return [...this.#processes.values()]
  }

  get live(): OwnProcess[] {
    return this.all.filter(({ session }) => session.state.status !== 'exited')
  }

  get(processId: string): OwnProcess {
    const own = this.#processes.get(processId)
    if (own) return own
    const sessionId = this.#pruned.get(processId)
    const message = sessionId
      ? `Process ${processId} has ended and its output is gone. Use claude_read_transcript with sessionId ${sessionId}.`
      : `Unknown processId "${processId}". See claude_list_processes.`
    throw new ControllerError('UNKNOWN_PROCESS', message)
  }

  /** One at a time, so that two calls cannot both take the last place, or both resume one session. */
  start(options: SessionOptions): Promise<OwnProcess> {
    const started = this.#lastStart.then(async () => {
      this.#checkLimits()
      if (options.resume && !options.fork) await this.#checkNotLive(options.resume)
      return this.#track(await startSession({ ...options, env: this.settings.env }))
    })
    this.#lastStart = started.catch(() => {})
    return started
  }

  /** Ours, also those too young to have a pid file, and everyone else's. */
  async liveSessions(): Promise<{ pid: number; sessionId: string; cwd: string }[]> {
    const ours = this.live.map(({ session: { pid, state } }) => ({ pid, sessionId: state.sessionId, cwd: state.cwd }))
    const others = await listLiveSessions({ env: this.settings.env })
    return [...ours, ...others.filter(({ pid }) => !ours.some((own) => own.pid === pid))]
  }

  /** Ends every process, and starts no more. */
  async close(): Promise<void> {
    this.#closed = true
    await this.#lastStart
    await Promise.all(this.live.map(({ session }) => session.kill()))
  }

  #checkLimits(): void {
    const { depth, maxDepth, maxProcesses } = this.settings
    if (this.#closed) throw new ControllerError('LIMIT', 'The controller is shutting down.')
    if (depth >= maxDepth) {
      throw new ControllerError('LIMIT', `Controllers are nested ${depth + 1} deep, and --max-depth is ${maxDepth}.`)
    }
    if (this.live.length >= maxProcesses) {
      const message = `${maxProcesses} processes are live, the most that --max-processes allows. Kill one first.`
      throw new ControllerError('LIMIT', message)
    }
  }

  /** The CLI has no lock: both processes would write to one transcript, and one side's turns would be lost. */
  async #checkNotLive(sessionId: string): Promise<void> {
    const live = (await this.liveSessions()).find((session) => session.sessionId === sessionId)
    if (!live) return
    throw new ControllerError('SESSION_LIVE', `That session is live in pid ${live.pid}. Use claude_fork_session.`)
  }

  #track(session: ClaudeSession): OwnProcess {
    const own: OwnProcess = { processId: randomBytes(4).toString('hex'), session, unreported: [] }
    this.#processes.set(own.processId, own)
    session.on('event', (event) => {
      if (event.type === 'exit') setTimeout(() => this.#prune(own), this.settings.keepExitedMs).unref()
      if (event.type !== 'result') return
      own.latest = event.result
      if (own.unreported.push(event.result) > MAX_UNREPORTED) own.unreported.shift()
    })
    return own
  }

  #prune({ processId, session }: OwnProcess): void {
    this.#processes.delete(processId)
    this.#pruned.set(processId, session.state.sessionId)
    const [oldest = ''] = this.#pruned.keys()
    if (this.#pruned.size > MAX_PRUNED) this.#pruned.delete(oldest)
  }
}
