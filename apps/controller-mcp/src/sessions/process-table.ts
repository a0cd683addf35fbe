import { isInside, listLiveSessions, type SessionOptions, startSession } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import { BudgetCap } from '../policy/budget-cap.js'
import type { Settings } from '../settings.js'
import { dropOldRecords } from '../state/session-records.js'
import { stateWritten } from '../state/state-files.js'
import { afterRetention, endWhenUnused } from './lifetime.js'
import { type Origin, OwnProcess } from './own-process.js'

export interface StartPlan {
  options: SessionOptions
  origin: Origin
  /** A worktree in which no other session may be live. */
  exclusiveFolder: string | undefined
}

interface Live {
  pid: number
  sessionId: string
  cwd: string
}

/** The processes that this controller started. */
export class ProcessTable {
  readonly budget = new BudgetCap()
  readonly #processes = new Map<string, OwnProcess>()
  #queue: Promise<unknown> = Promise.resolve()
  #cleanUp: Promise<unknown> | undefined
  #closed = false

  get all(): OwnProcess[] {
    return [...this.#processes.values()]
  }

  get live(): OwnProcess[] {
    return this.all.filter(({ session }) => session.state.status !== 'exited')
  }

  /** With `--keep-running` another controller may have started it, so it is put under the asker's cap. */
  find(processId: string, { capUsd }: Settings): OwnProcess | undefined {
    const own = this.#processes.get(processId)
    if (own) this.budget.watch(own.session, capUsd)
    return own
  }

  /** One at a time, so that two calls cannot both take the last place, one session or one worktree. */
  exclusively<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  async start({ options, origin, exclusiveFolder }: StartPlan, settings: Settings): Promise<OwnProcess> {
    const { env } = settings
    this.#cleanUp ??= dropOldRecords(env).catch(() => {})
    const own = await this.exclusively(async () => {
      this.#checkLimits(settings)
      if (options.resume && !options.fork) await this.#checkNotLive(options.resume, settings)
      if (exclusiveFolder) await this.checkUnused(exclusiveFolder, settings, 'Name another worktree, or end it first.')
      const budgets = [options.maxBudgetUsd, this.budget.check(settings.capUsd)].flatMap((usd) => usd ?? [])
      const maxBudgetUsd = budgets.length > 0 ? Math.min(...budgets) : undefined
      return this.#track(new OwnProcess(await startSession({ ...options, maxBudgetUsd, env }), origin), settings)
    })
    // Without its record, a resume would not know its limits.
    await own.save().catch(async (error) => {
      await own.session.kill()
      throw error
    })
    return own
  }

  /** Ours, also those too young to have a pid file, and everyone else's. */
  async liveSessions({ env }: Settings): Promise<Live[]> {
    const others = await listLiveSessions({ env })
    const ours = this.live.map(({ session, folder }) => ({
      pid: session.pid,
      sessionId: session.state.sessionId,
      cwd: folder,
    }))
    return [...ours, ...others.filter(({ pid }) => !ours.some((own) => own.pid === pid))]
  }

  async checkUnused(worktree: string, settings: Settings, remedy: string): Promise<void> {
    // On macOS and Windows, `Fix` and `fix` are one folder.
    const isUser = ({ cwd }: Live): boolean => isInside(worktree.toLowerCase(), cwd.toLowerCase())
    const user = (await this.liveSessions(settings)).find(isUser)
    if (user)
      throw new ControllerError('SESSION_LIVE', `A session is live in ${worktree}, in pid ${user.pid}. ${remedy}`)
  }

  /** Ends every process, and starts no more. */
  async close(): Promise<void> {
    this.#closed = true
    await this.#queue
    await Promise.all(this.live.map(({ session }) => session.kill()))
    await stateWritten()
  }

  #checkLimits({ depth, maxDepth, maxProcesses }: Settings): void {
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
  async #checkNotLive(sessionId: string, settings: Settings): Promise<void> {
    const live = (await this.liveSessions(settings)).find((session) => session.sessionId === sessionId)
    if (!live) return
    throw new ControllerError('SESSION_LIVE', `That session is live in pid ${live.pid}. Use claude_fork_session.`)
  }

  #track(own: OwnProcess, settings: Settings): OwnProcess {
    this.#processes.set(own.processId, own)
    this.budget.watch(own.session, settings.capUsd)
    if (settings.keepRunning) endWhenUnused(own.session, settings)
    afterRetention(own, settings, () => this.#processes.delete(own.processId))
    return own
  }
}
