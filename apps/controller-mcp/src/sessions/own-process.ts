import { randomBytes } from 'node:crypto'
import {
  type ClaudeSession,
  findWorktree,
  oneLine,
  type SessionStatus,
  type TurnResult,
  type Worktree,
} from '@sluice-mcp/claude-process'
import { type SessionRecord, saveRecord } from '../state/session-records.js'

/** What a process brings along from its start, and from the earlier processes of its session. */
export type Origin = Pick<SessionRecord, 'processIds' | 'name' | 'folder' | 'base' | 'snapshot' | 'limits'>

const MAX_UNREPORTED = 1000
const NAME_LENGTH = 50

/** A process that this controller started. It keeps its session's record up to date. */
export class OwnProcess {
  readonly processId: string = randomBytes(4).toString('hex')
  name: string | undefined
  /** Results that the caller has not been given yet. */
  readonly unreported: TurnResult[] = []
  latest: TurnResult | undefined
  /** What the caller was last told along with its results. */
  reportedStatus: SessionStatus | undefined
  readonly #startedIn: string
  #working = false
  #saved: SessionRecord | undefined

  constructor(
    readonly session: ClaudeSession,
    private readonly origin: Origin,
  ) {
    this.name = origin.name
    this.#startedIn = session.state.cwd
    session.on('event', (event) => {
      if (event.type !== 'result') return
      this.latest = event.result
      if (this.unreported.push(event.result) > MAX_UNREPORTED) this.unreported.shift()
    })
    session.on('change', () => void this.save().catch(() => {}))
  }

  /** Where it works. The CLI moves into a worktree only with its first turn. */
  get folder(): string {
    const { cwd } = this.session.state
    return cwd === this.#startedIn ? this.origin.folder : cwd
  }

  get worktree(): Worktree | undefined {
    const { state, settings } = this.session
    const isStillToEnter = settings.worktree !== undefined && state.cwd === this.#startedIn
    return isStillToEnter ? findWorktree(state.cwd, settings.worktree) : findWorktree(this.folder)
  }

  get record(): SessionRecord {
    const { sessionId, costUsd, permissionMode = this.origin.limits.permissionMode } = this.session.state
    const { processIds, base, snapshot, limits } = this.origin
    return {
      sessionId,
      processIds: [...processIds, this.processId],
      name: this.name,
      folder: this.folder,
      ...(this.folder === this.origin.folder && { base, snapshot }),
      limits: { ...limits, permissionMode: (['plan', 'dontAsk'] as const).find((mode) => mode === permissionMode) },
      costUsd,
      working: this.#working,
    }
  }

  /** A session that was given no name is known by the start of its first prompt. */
  nameAfter(prompt: string): void {
    this.name ??= oneLine(prompt, NAME_LENGTH)
  }

  async save(): Promise<void> {
    const { status, isWorking } = this.session.state
    if (status !== 'exited') this.#working = isWorking
    const saved = this.#saved
    const { record } = this
    if (JSON.stringify(saved) === JSON.stringify(record)) return
    this.#saved = record
    const records = [record]
    if (saved && saved.sessionId !== record.sessionId) {
      // `/clear` goes on under a new id, and leaves the old session finished.
      records.push({ ...saved, processIds: [], working: false })
    }
    await Promise.all(records.map(saveRecord))
  }
}
