import { ContinuedAnswer } from './continued-answer.js'
import type { ApprovalRequest, Retry, SessionEvent, StopReason } from './events.js'
import { type Outcome, outcomeOf, stoppedOutcome } from './outcome.js'
import type { OutputSchema } from './output-schema.js'
import { translate } from './translate.js'
import { TurnErrorLog } from './turn-errors.js'
import { NOTHING_SPENT, type Spending, type TokenUsage, UsageMeter } from './usage.js'
import type { SystemEvent, WireEvent, WireResult } from './wire.js'
import { WorktreeMoves } from './worktree-moves.js'

/** `waiting`: a request needs an answer. `background`: no turn runs, but work that one started does. */
export type SessionStatus = 'starting' | 'running' | 'waiting' | 'background' | 'idle' | 'exited'

interface StateOptions {
  outputSchema: OutputSchema | undefined
  /** A callback answers the requests, so the session never waits for its caller. */
  hasHandler: boolean
}

const resultEvent = (outcome: Outcome, messageIds: string[], spent: Spending = NOTHING_SPENT): SessionEvent => ({
  type: 'result',
  result: { ...outcome, messageIds, ...spent },
})

/** What is known of a session, from its input and output alone. */
export class SessionState {
  /** Messages that have no result yet. */
  readonly unanswered = new Set<string>()
  readonly requests = new Map<string, ApprovalRequest>()
  readonly meter = new UsageMeter()
  backgroundTasks: string[] = []
  failedServers: string[] = []
  /** Known from the first turn on. An approved plan changes it. */
  permissionMode: string | undefined
  /** Set while a failed API call is being retried. */
  retry: Retry | undefined
  /** Why the work under way is being stopped, if that is a failure. */
  stopReason: StopReason | undefined
  ready = false
  inTurn = false
  /** Its work has been interrupted, and the process is about to end. */
  isBeingKilled = false
  /** Background work has ended, and the turn in which the model hears of it has not begun. */
  followUpDue = false
  readonly #errors = new TurnErrorLog()
  readonly #continuedAnswer = new ContinuedAnswer()
  readonly #moves = new WorktreeMoves()
  readonly #subagents = new Set<string>()
  #busy = false
  #exited = false

  constructor(
    public sessionId: string,
    public cwd: string,
    private readonly options: StateOptions,
  ) {}

  get status(): SessionStatus {
    if (this.#exited) return 'exited'
    if (!this.ready) return 'starting'
    if (this.isBeingKilled) return 'running'
    if (this.requests.size > 0) return this.options.hasHandler ? 'running' : 'waiting'
    if (this.inTurn || this.unanswered.size > 0) return 'running'
    if (this.#hasBackgroundWork) return 'background'
    return this.#busy ? 'running' : 'idle'
  }

  /** Something that it was asked to do is not finished. */
  get isWorking(): boolean {
    return this.unanswered.size > 0 || ['running', 'waiting', 'background'].includes(this.status)
  }

  /** A subagent in the background has yet to report. */
  get awaitsSubagent(): boolean {
    return this.#subagents.size > 0 || this.followUpDue
  }

  /** Narrower than `isWorking`: the CLI still calls itself busy for a moment after its last result. */
  get #owesResult(): boolean {
    return this.inTurn || this.unanswered.size > 0 || this.#hasBackgroundWork
  }

  get #hasBackgroundWork(): boolean {
    return this.backgroundTasks.length > 0 || this.followUpDue
  }

  /** Of this process, with the turn under way. What a resumed session had cost before is left out. */
  get costUsd(): number {
    return this.meter.spent.costUsd
  }

  /** The tokens behind `costUsd`. */
  get usage(): TokenUsage {
    return this.meter.spent.usage
  }

  apply(wire: WireEvent): SessionEvent[] {
    this.#errors.note(wire)
    this.#continuedAnswer.note(wire)
    this.cwd = this.#moves.note(wire) ?? this.cwd
    if (wire.type === 'result') return this.#finishTurn(wire)
    if (wire.type === 'command_lifecycle') return wire.state === 'cancelled' ? this.drop(wire.command_uuid) : []
    if (wire.type === 'system' && wire.subtype === 'task_notification') return this.#endTask(wire)
    if (wire.type === 'system') this.#noteSystem(wire)
    if (wire.type === 'stream_event') this.retry = undefined
    const events = translate(wire)
    for (const event of events) this.#note(event)
    return events
  }

  /** A message that never gets a turn gets no result from the CLI. */
  drop(messageId: string): SessionEvent[] {
    return this.unanswered.delete(messageId) ? [resultEvent(stoppedOutcome(this.stopReason), [messageId])] : []
  }

  /** If the process ends with work unfinished, that work gets a result of its own. */
  exit(exitCode: number | undefined, why: string, wasRequested: boolean): SessionEvent[] {
    const unfinished = this.#owesResult || (!this.ready && !wasRequested)
    const outcome = stoppedOutcome(wasRequested ? this.stopReason : { failure: 'exited', text: why }, why)
    const result = resultEvent(outcome, [...this.unanswered], this.meter.endTurn())
    this.#exited = true
    this.inTurn = false
    this.unanswered.clear()
    this.requests.clear()
    this.backgroundTasks = []
    this.retry = undefined
    return [...(unfinished ? [result] : []), { type: 'exit', exitCode }]
  }

  #noteSystem(wire: SystemEvent): void {
    if ('permissionMode' in wire) this.permissionMode = wire.permissionMode ?? this.permissionMode
    if (wire.subtype === 'session_state_changed') this.#busy = wire.state !== 'idle'
    if (wire.subtype !== 'background_tasks_changed') return
    for (const { task_id, task_type } of wire.tasks) {
      if (task_type === 'local_agent') this.#subagents.add(task_id)
    }
  }

  #note(event: SessionEvent): void {
    if (event.type === 'turn') {
      this.sessionId = event.sessionId
      this.cwd = event.cwd
      this.failedServers = event.failedServers
      this.ready = true
      this.inTurn = true
      this.followUpDue = false
    } else if (event.type === 'background') this.backgroundTasks = event.tasks
    else if (event.type === 'request') this.requests.set(event.request.requestId, event.request)
    else if (event.type === 'request_withdrawn') this.requests.delete(event.requestId)
    else if (event.type === 'retry') this.retry = event.retry
  }

  /** A running turn hears of the task itself. Otherwise a turn follows, unless the task was stopped. */
  #endTask({ task_id, status, summary }: Extract<SystemEvent, { subtype: 'task_notification' }>): SessionEvent[] {
    this.#subagents.delete(task_id)
    if (this.inTurn) return []
    this.followUpDue = status !== 'stopped'
    if (this.followUpDue) return []
    return [resultEvent(stoppedOutcome(this.stopReason, `Background work was stopped: ${summary}`), [])]
  }

  #finishTurn(wire: WireResult): SessionEvent[] {
    // A failure at start-up names no message, and concerns them all.
    const named = wire.user_message_uuids ?? (wire.origin ? [] : [...this.unanswered])
    const messageIds = named.filter((id) => this.unanswered.delete(id))
    const outcome = outcomeOf(wire, {
      ...this.#errors.take(wire),
      continuedAnswer: this.#continuedAnswer,
      retry: this.retry,
      stopReason: this.stopReason,
      outputSchema: this.options.outputSchema,
    })
    const spent = this.meter.endTurn(wire.modelUsage, wire.model_usage_since_last_result)
    this.#continuedAnswer.reset()
    this.inTurn = false
    this.retry = undefined
    // A resumed session may first clear an old notification, with no call of the model.
    if (messageIds.length === 0 && wire.num_turns === 0 && !wire.is_error) return []
    return [resultEvent(outcome, messageIds, spent)]
  }
}
