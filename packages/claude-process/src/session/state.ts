import type { ApprovalRequest, Retry, SessionEvent, TurnResult } from './events.js'
import { outcomeOf } from './outcome.js'
import { translate } from './translate.js'
import { TurnErrorLog } from './turn-errors.js'
import type { WireEvent, WireResult } from './wire.js'

/** `waiting`: a request needs an answer. `background`: no turn runs, but work that one started does. */
export type SessionStatus = 'starting' | 'running' | 'waiting' | 'background' | 'idle' | 'exited'

const roundCost = (usd: number): number => Math.round(usd * 1e6) / 1e6

const interrupted = (text: string, messageIds: string[]): SessionEvent => ({
  type: 'result',
  result: { outcome: 'interrupted', text, messageIds, costUsd: 0 },
})

/** What is known of a session, from its input and output alone. */
export class SessionState {
  /** Messages that have no result yet. */
  readonly unanswered = new Set<string>()
  readonly requests = new Map<string, ApprovalRequest>()
  backgroundTasks: string[] = []
  failedServers: string[] = []
  /** Set while a failed API call is being retried. */
  retry: Retry | undefined
  /** Of this process: what a resumed session had cost before is left out. */
  costUsd = 0
  ready = false
  /** Background work has ended, and the turn in which the model hears of it has not begun. */
  followUpDue = false
  readonly #errors = new TurnErrorLog()
  #inTurn = false
  #busy = false
  #exited = false
  #reportedTotal = 0

  constructor(
    public sessionId: string,
    public cwd: string,
    private readonly wantsStructure: boolean,
  ) {}

  get status(): SessionStatus {
    if (this.#exited) return 'exited'
    if (!this.ready) return 'starting'
    if (this.requests.size > 0) return 'waiting'
    if (this.#inTurn || this.unanswered.size > 0) return 'running'
    if (this.backgroundTasks.length > 0 || this.followUpDue) return 'background'
    return this.#busy ? 'running' : 'idle'
  }

  apply(wire: WireEvent): SessionEvent[] {
    this.#errors.note(wire)
    if (wire.type === 'result') return this.#finishTurn(wire)
    if (wire.type === 'command_lifecycle') return this.#track(wire.command_uuid, wire.state)
    if (wire.type === 'system' && wire.subtype === 'session_state_changed') this.#busy = wire.state !== 'idle'
    if (wire.type === 'system' && wire.subtype === 'task_notification') return this.#endTask(wire.status, wire.summary)
    if (wire.type === 'stream_event') this.retry = undefined
    const events = translate(wire)
    for (const event of events) this.#note(event)
    return events
  }

  /** If the process ends with work unfinished, that work gets a result of its own. */
  exit(exitCode: number | undefined, why: string, wasRequested: boolean): SessionEvent[] {
    const unfinished = this.status !== 'idle' && (this.unanswered.size > 0 || this.ready || !wasRequested)
    const ending = wasRequested
      ? ({ outcome: 'interrupted' } as const)
      : ({ outcome: 'error', failure: 'exited' } as const)
    const result: TurnResult = { ...ending, text: why, messageIds: [...this.unanswered], costUsd: 0 }
    this.#exited = true
    this.unanswered.clear()
    this.requests.clear()
    this.backgroundTasks = []
    this.retry = undefined
    return [...(unfinished ? [{ type: 'result', result } as const] : []), { type: 'exit', exitCode }]
  }

  #note(event: SessionEvent): void {
    if (event.type === 'turn') {
      ;({ sessionId: this.sessionId, cwd: this.cwd, failedServers: this.failedServers } = event)
      this.ready = true
      this.#inTurn = true
      this.followUpDue = false
    } else if (event.type === 'background') this.backgroundTasks = event.tasks
    else if (event.type === 'request') this.requests.set(event.request.requestId, event.request)
    else if (event.type === 'request_withdrawn') this.requests.delete(event.requestId)
    else if (event.type === 'retry') this.retry = event.retry
  }

  /** A message that is taken off the queue gets no result from the CLI. */
  #track(messageId: string, state: string): SessionEvent[] {
    if (state !== 'cancelled' || !this.unanswered.delete(messageId)) return []
    return [interrupted('', [messageId])]
  }

  /** A running turn hears of the task itself. Otherwise a turn follows, unless the task was stopped. */
  #endTask(status: string, summary: string): SessionEvent[] {
    if (this.#inTurn) return []
    this.followUpDue = status !== 'stopped'
    return this.followUpDue ? [] : [interrupted(`Background work was stopped: ${summary}`, [])]
  }

  #finishTurn(wire: WireResult): SessionEvent[] {
    // A failure at start-up names no message, and concerns them all.
    const named = wire.user_message_uuids ?? (wire.origin ? [] : [...this.unanswered])
    const messageIds = named.filter((id) => this.unanswered.delete(id))
    const ending = outcomeOf(wire, {
      ...this.#errors.take(wire),
      retry: this.retry,
      wantsStructure: this.wantsStructure,
    })
    const costUsd = this.#turnCost(wire)
    this.costUsd = roundCost(this.costUsd + costUsd)
    this.#inTurn = false
    this.retry = undefined
    // A resumed session may first clear an old notification, with no call of the model.
    if (messageIds.length === 0 && wire.num_turns === 0 && !wire.is_error) return []
    return [{ type: 'result', result: { ...ending, messageIds, costUsd } }]
  }

  /** The CLI's total runs on over turns, resumes and forks, and starts again at `/clear`. */
  #turnCost({ total_cost_usd: total, model_usage_since_last_result: usage }: WireResult): number {
    const growth = total >= this.#reportedTotal ? total - this.#reportedTotal : total
    this.#reportedTotal = total
    return roundCost(usage ? Object.values(usage).reduce((sum, { costUSD }) => sum + costUSD, 0) : growth)
  }
}
