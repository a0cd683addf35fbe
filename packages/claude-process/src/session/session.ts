import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { SpawnedClaude } from '../cli/spawn.js'
import { type WaitLimits, within } from '../deadline.js'
import { ClaudeError } from '../error.js'
import { jsonObject, parseLeniently } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import { type Answer, type ApprovalPolicy, Approvals } from './approvals.js'
import { type AskOptions, ask } from './ask.js'
import { ControlChannel } from './control.js'
import { EventLog } from './event-log.js'
import type { JsonObject, SessionEvent, StopReason, TurnResult } from './events.js'
import { type Image, imageBlock } from './images.js'
import { hasMention, mentionsOutside } from './mentions.js'
import { checkPrompt, type SessionSettings } from './options.js'
import { isLoginRefused } from './outcome.js'
import type { SessionState } from './state.js'
import { followsModelCall, UsageReader } from './usage-reader.js'
import { waitUntil } from './wait.js'
import { wireSchema } from './wire.js'

const SLASH_COMMAND = /^\s*\/[\w:-]+\s/
const STDERR_LENGTH = 4000
const EXIT_GRACE_MS = 3000
const WIND_DOWN_MS = 1000
// How long to expect the turn that follows a background task. A task that a subagent started is followed by none.
const FOLLOW_UP_MS = 5000

/** A running Claude Code process. `change` is emitted whenever `state` may have changed. */
export class ClaudeSession<Output = unknown> extends EventEmitter<{ event: [SessionEvent]; change: [] }> {
  readonly log = new EventLog()
  readonly pid: number
  /** Resolves when the process and all that it started have ended. */
  readonly exited: Promise<void>
  exitCode: number | undefined
  /** The end of what it wrote to stderr. */
  stderr = ''
  lastEventAt = Date.now()
  readonly #process: SpawnedClaude
  readonly #control = new ControlChannel((line) => this.#write(line))
  readonly #approvals: Approvals
  readonly #usage: UsageReader
  readonly #folder: string
  #ending = false
  /** Why the process ended before it was ready. There is nothing to resume then. */
  #startFailure: string | undefined
  #followUp: NodeJS.Timeout | undefined
  #lastAsk: Promise<unknown> = Promise.resolve()

  constructor(
    spawned: SpawnedClaude,
    readonly state: SessionState,
    readonly settings: SessionSettings,
    policy: ApprovalPolicy,
  ) {
    super()
    this.setMaxListeners(0)
    this.#process = spawned
    this.#folder = state.cwd
    this.#approvals = new Approvals(this.#control, state, (text) => this.#post(text, true), policy)
    this.#usage = new UsageReader(this.#control, state.meter, () => this.#afterUsageReading())
    this.pid = spawned.pid
    this.exited = this.#follow()
    // The CLI writes nothing until it gets input, so this request tells us when it is ready.
    const ready = (): void => {
      state.ready = true
      this.emit('change')
    }
    this.control('initialize').then(ready, ready)
    if (settings.resume) this.#usage.readStartingTotal()
  }

  /** Returns the id under which the message appears in its result. A running turn may take it in. */
  send(prompt: string, options: { images?: Image[] } = {}): string {
    refuseUnknown(options, ['images'])
    checkPrompt(prompt)
    this.#checkAlive()
    const isUnsafe = this.ignoresMentions(prompt)
    if (isUnsafe && SLASH_COMMAND.test(prompt)) {
      const why = "An @path that may lead outside the session's folder would make this /command plain text."
      throw new ClaudeError('BAD_OPTION', `${why} Write the path without @.`)
    }
    const images = options.images?.map((image) => imageBlock(image, this.#folder)) ?? []
    const content = images.length > 0 ? [...images, { type: 'text', text: prompt }] : prompt
    return this.#post(content, this.settings.plainText || isUnsafe)
  }

  /** Whether this prompt would now be sent as plain text because an `@path` in it may lead outside the folder. */
  ignoresMentions(prompt: string): boolean {
    return !this.settings.plainText && this.#mayReachOutside(prompt)
  }

  /** Sends a prompt and gives its result, with that of any subagent that it starts. Calls take turns. */
  async ask(prompt: string, options: AskOptions = {}): Promise<TurnResult<Output>> {
    const asked = this.#lastAsk.then(() => ask(this, prompt, options))
    this.#lastAsk = asked.catch(() => {})
    return asked as Promise<TurnResult<Output>>
  }

  /** With `remember`, returns what will not be asked again. */
  respond(requestId: string, answer: Answer): string[] {
    this.#checkAlive()
    const remembered = this.#approvals.answer(requestId, answer)
    this.emit('change')
    return remembered
  }

  /** Any request of the control protocol, such as `set_model` with `{ model }`. */
  async control(subtype: string, fields: JsonObject = {}): Promise<JsonObject> {
    this.#checkAlive()
    return this.#control.request(subtype, fields)
  }

  /** Brings `state.costUsd` and `state.usage` up to date. They also follow each call of the model by themselves. */
  async refreshUsage(): Promise<void> {
    if (this.state.isWorking) await within(this.#usage.read(), { timeoutMs: WIND_DOWN_MS })
  }

  /** Stops the turn and drops the queued messages. The session lives on. With a `reason`, their results are errors. */
  async interrupt(options: WaitLimits & { reason?: StopReason } = {}): Promise<void> {
    refuseUnknown(options, ['reason', 'signal', 'timeoutMs'])
    const { reason, signal, timeoutMs = 30_000 } = options
    this.state.stopReason = reason
    const answered = await within(this.control('interrupt', { cancel_queued: true }), { signal, timeoutMs })
    if (!answered) throw new ClaudeError('TIMEOUT', 'The process does not answer. Kill it, and resume the session.')
  }

  /** Lets an idle session save its state and leave. One that does not is killed. */
  async close(): Promise<void> {
    if (this.state.status === 'idle') {
      this.#ending = true
      this.#process.child.stdin.end()
      await within(this.exited, { timeoutMs: EXIT_GRACE_MS })
    }
    await this.kill()
  }

  /** With a `reason`, the results of unfinished work are errors. */
  async kill(reason?: StopReason): Promise<void> {
    this.#ending = true
    this.state.stopReason = reason ?? this.state.stopReason
    if (this.state.ready && this.state.isWorking) await within(this.#windDown(), { timeoutMs: WIND_DOWN_MS })
    await this.#process.tree.end()
    await this.exited
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  /** Only an interrupt makes the CLI tell what a reply that it is still receiving has cost. */
  async #windDown(): Promise<void> {
    this.state.isBeingKilled = true
    await this.#control.request('interrupt', { cancel_queued: true }).catch(() => {})
    await waitUntil([this], () => !this.state.inTurn, { timeoutMs: WIND_DOWN_MS })
    await this.#usage.read()
  }

  #post(content: string | JsonObject[], literal: boolean): string {
    const uuid = randomUUID()
    this.state.stopReason = this.#budgetStop()
    this.state.unanswered.add(uuid)
    if (this.state.stopReason) {
      // The caller gets the id before its result.
      queueMicrotask(() => this.#publish({ type: 'refused', uuid }, this.state.drop(uuid), 0))
    } else {
      this.#write({ type: 'user', uuid, message: { role: 'user', content }, ...(literal && { client_composed: true }) })
    }
    this.emit('change')
    return uuid
  }

  /** The CLI keeps to the budget too, but starts counting again at `/clear`. */
  #budgetStop(): StopReason | undefined {
    const { maxBudgetUsd = Infinity } = this.settings
    if (this.state.costUsd < maxBudgetUsd) return undefined
    return { failure: 'max_budget', text: `The budget of $${maxBudgetUsd} is spent.` }
  }

  #afterUsageReading(): void {
    const reason = this.#budgetStop()
    if (reason) this.interrupt({ reason }).catch(() => {})
    this.emit('change')
  }

  #mayReachOutside(prompt: string): boolean {
    if (this.state.cwd !== this.#folder) {
      return [this.#folder, this.state.cwd].some((folder) => mentionsOutside(prompt, folder))
    }
    // Before the first turn a worktree is not there to look at, and it may hold other links than the folder does.
    return this.settings.worktree ? hasMention(prompt) : mentionsOutside(prompt, this.#folder)
  }

  #checkAlive(): void {
    if (this.#startFailure) throw new ClaudeError('EXITED', this.#startFailure)
    if (this.#ending || this.state.status === 'exited') {
      throw new ClaudeError('EXITED', `The process has ended. Resume session ${this.state.sessionId} to go on.`)
    }
  }

  #write(line: JsonObject): void {
    const { stdin } = this.#process.child
    if (stdin.writable) stdin.write(`${JSON.stringify(line)}\n`)
  }

  async #follow(): Promise<void> {
    const { child, tree } = this.#process
    // A write to a process that has just died fails. Its exit is reported below.
    child.stdin.on('error', () => {})
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_LENGTH)
    })
    try {
      for await (const line of child) this.#receive(line)
    } finally {
      await tree.end()
    }
    const { exitCode, signal } = await child
    const why = `Claude Code ended with ${signal ?? `exit code ${exitCode}`}. ${this.stderr}`.trim()
    this.exitCode = exitCode
    if (!this.state.ready && !this.#ending) this.#startFailure = why
    clearTimeout(this.#followUp)
    this.#publish({ type: 'exit', exitCode, signal }, this.state.exit(exitCode, why, this.#ending), why.length)
    this.#control.close(new ClaudeError('EXITED', why))
  }

  #receive(line: string): void {
    const raw = parseLeniently(jsonObject, line) ?? { type: 'stdout', text: line }
    const wire = wireSchema.safeParse(raw).data
    if (wire) this.#control.receive(wire)
    // Answers to our own requests are no sign of progress, and that to `initialize` names the user's account.
    if (wire?.type === 'control_response') return
    this.lastEventAt = Date.now()
    const events = (wire ? this.state.apply(wire) : []).filter((event) => !this.#approvals.answerFromMemory(event))
    if (wire && followsModelCall(wire)) void this.#usage.read()
    if (events.some((event) => event.type === 'retry' && isLoginRefused(event.retry))) {
      this.control('interrupt').catch(() => {})
    }
    if (raw.subtype === 'task_notification') this.#awaitFollowUp()
    this.#publish(raw, events, Buffer.byteLength(line))
  }

  #awaitFollowUp(): void {
    clearTimeout(this.#followUp)
    this.#followUp = setTimeout(() => {
      this.state.followUpDue = false
      this.emit('change')
    }, FOLLOW_UP_MS)
  }

  #publish(raw: JsonObject, events: SessionEvent[], bytes: number): void {
    this.log.append(raw, events, bytes)
    for (const event of events) {
      this.#approvals.note(event)
      this.emit('event', event)
    }
    this.emit('change')
  }
}
