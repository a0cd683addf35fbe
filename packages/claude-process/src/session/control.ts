import { randomUUID } from 'node:crypto'
import { ClaudeError } from '../error.js'
import type { ApprovalRequest, JsonObject } from './events.js'
import type { WireEvent } from './wire.js'

export interface Answer {
  allow: boolean
  /** Tells the model why it was refused. */
  message?: string
  /** For a question: the answer to each, by its text. */
  answers?: Record<string, string>
}

/** Requests and responses that travel beside the conversation, in both directions. */
export class ControlChannel {
  readonly #open = new Map<string, (outcome: JsonObject | ClaudeError) => void>()

  constructor(private readonly write: (line: JsonObject) => void) {}

  request(subtype: string, fields: JsonObject): Promise<JsonObject> {
    return new Promise((resolve, reject) => {
      const id = randomUUID()
      this.write({ type: 'control_request', request_id: id, request: { ...fields, subtype } })
      this.#open.set(id, (outcome) => (outcome instanceof ClaudeError ? reject(outcome) : resolve(outcome)))
    })
  }

  answer(request: ApprovalRequest, { allow, message = 'The user refused this.', answers }: Answer): void {
    if (allow && request.kind === 'question') checkAnswers(request, answers ?? {})
    const updatedInput = request.kind === 'question' ? { ...request.input, answers } : request.input
    const response = allow ? { behavior: 'allow', updatedInput } : { behavior: 'deny', message }
    this.write({ type: 'control_response', response: { subtype: 'success', request_id: request.requestId, response } })
  }

  receive(wire: WireEvent): void {
    if (wire.type === 'control_response') {
      const { request_id, response, error } = wire.response
      this.#open.get(request_id)?.(error === undefined ? (response ?? {}) : new ClaudeError('CONTROL_FAILED', error))
      this.#open.delete(request_id)
    } else if (wire.type === 'control_request' && wire.request.subtype !== 'can_use_tool') {
      // Without an answer to a request that we do not support, the CLI would wait for ever.
      const response = { subtype: 'error', request_id: wire.request_id, error: 'Not supported by this host.' }
      this.write({ type: 'control_response', response })
    }
  }

  close(error: ClaudeError): void {
    for (const settle of this.#open.values()) settle(error)
    this.#open.clear()
  }
}

function checkAnswers({ input }: ApprovalRequest, answers: Record<string, string>): void {
  const questions = (input.questions ?? []) as { question: string }[]
  const missing = questions.map(({ question }) => question).filter((question) => !Object.hasOwn(answers, question))
  if (missing.length > 0) throw new ClaudeError('BAD_OPTION', `answers needs the keys ${JSON.stringify(missing)}.`)
}
