import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { SpawnedClaude } from '../cli/spawn.js'
import { type WaitLimits, within } from '../deadline.js'
import { ClaudeError } from '../error.js'
import { jsonObject, parseLeniently } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import { type Answer, ControlChannel } from './control.js'
import { EventLog } from './event-log.js'
import type { JsonObject, SessionEvent } from './events.js'
import { hasMention, mentionsOutside } from './mentions.js'
import { checkPrompt, type SessionSettings } from './options.js'
import { isLoginRefused } from './outcome.js'
import type { SessionState } from './state.js'
import { wireSchema } from './wire.js'

const STDERR_LENGTH = 4000
const EXIT_GRACE_MS = 3000
// How long to expect the turn that follows a background task. A task that a subagent started is followed by none.
const FOLLOW_UP_MS = 5000

/** A running Claude Code process. `change` is emitted whenever `state` may have changed. */
export class ClaudeSession extends EventEmitter<{ event: [SessionEvent]; change: [] }> {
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
  readonly #folder: string
  #ending = false
  #followUp: NodeJS.Timeout | undefined

  constructor(
    spawned: SpawnedClaude,
    readonly state: SessionState,
    readonly settings: SessionSettings,
  ) {
    super()
    this.setMaxListeners(0)
    this.#process = spawned
    this.#folder = state.cwd
    this.pid = spawned.pid
    this.exited = this.#follow()
    // The CLI writes nothing until it gets input, so this request tells us when it is ready.
    const ready = (): void => {
      state.ready = true
      this.emit('change')
    }
    this.control('initialize').then(ready, ready)
  }

  /** Returns the id under which the message appears in its result. A running turn may take it in. */
  send(prompt: string): string {
    checkPrompt(prompt)
    this.#checkAlive()
    const uuid = randomUUID()
    const literal = this.settings.plainText || this.#mayReachOutside(prompt)
    const message = { role: 'user', content: prompt }
    this.#write({ type: 'user', uuid, message, ...(literal && { client_composed: true }) })
    this.state.unanswered.add(uuid)
    return uuid
  }

  respond(requestId: string, answer: Answer): void {
    this.#checkAlive()
    const request = this.state.requests.get(requestId)
    if (!request) {
      const open = [...this.state.requests.keys()].join(', ') || 'none'
      throw new ClaudeError('UNKNOWN_REQUEST', `No request ${requestId} is open. Open: ${open}.`)
    }
    this.#control.answer(request, answer)
    this.state.requests.delete(requestId)
    this.emit('change')
  }

  /** Any request of the control protocol, such as `set_model` with `{ model }`. */
  async control(subtype: string, fields: JsonObject = {}): Promise<JsonObject> {
    this.#checkAlive()
    return this.#control.request(subtype, fields)
  }

  /** Stops the turn and drops the queued messages. The session lives on. */
  async interrupt(limits: WaitLimits = {}): Promise<void> {
    refuseUnknown(limits, ['signal', 'timeoutMs'])
    const { signal, timeoutMs = 30_000 } = limits
    const answered = await within(this.control('interrupt', { cancel_queued: true }), { signal, timeoutMs })
    if (!answered) throw new ClaudeError('TIMEOUT', 'The process does not answer. Kill it, and resume the session.')
  }

  /** Lets an idle session save its state and leave. One that does not is killed. */
  async close(): Promise<void> {
    this.#ending = true
    this.#process.child.stdin.end()
    if (this.state.status === 'idle') await within(this.exited, { timeoutMs: EXIT_GRACE_MS })
    await this.kill()
  }

  async kill(): Promise<void> {
    this.#ending = true
    await this.#process.tree.end()
    await this.exited
  }

  #mayReachOutside(prompt: string): boolean {
    if (this.state.cwd !== this.#folder) {
      return [this.#folder, this.state.cwd].some((folder) => mentionsOutside(prompt, folder))
    }
    // Before the first turn a worktree is not there to look at, and it may hold other links than the folder does.
    return this.settings.worktree ? hasMention(prompt) : mentionsOutside(prompt, this.#folder)
  }

  #checkAlive(): void {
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
    clearTimeout(this.#followUp)
    this.#publish({ type: 'exit', exitCode, signal }, this.state.exit(exitCode, why, this.#ending), why.length)
    this.#control.close(new ClaudeError('EXITED', why))
  }

  #receive(line: string): void {
    const raw = parseLeniently(jsonObject, line) ?? { type: 'stdout', text: line }
    const wire = wireSchema.safeParse(raw).data
    this.lastEventAt = Date.now()
    if (wire) this.#control.receive(wire)
    // The answer to `initialize` is long, and names the user's account.
    if (wire?.type === 'control_response') return
    const events = wire ? this.state.apply(wire) : []
    if (events.some((event) => event.type === 'retry' && isLoginRefused(event.retry)))
      this.control('interrupt').catch(() => {})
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
    for (const event of events) this.emit('event', event)
    this.emit('change')
  }
}
