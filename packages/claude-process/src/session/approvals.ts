import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import type { ControlChannel } from './control.js'
import type { ApprovalRequest, SessionEvent } from './events.js'
import { RememberedApprovals } from './remembered.js'
import type { SessionState } from './state.js'

export interface Answer {
  allow: boolean
  /** For the model: why it was refused, or what to mind as it goes on. */
  message?: string
  /** For a question: the answer to each, by its text. */
  answers?: Record<string, string>
  /** The same is not asked again in this process. For a plan, edits are let through. */
  remember?: boolean
}

/** It may take its time. `signal` is aborted if the request is withdrawn. To throw is to refuse. */
export type RequestHandler = (
  request: ApprovalRequest,
  context: { signal: AbortSignal },
) => Answer | boolean | Promise<Answer | boolean>

export interface ApprovalPolicy {
  onRequest: RequestHandler | undefined
  mayHaveAskRule(command: string): boolean
}

/** Answers what a session asks. */
export class Approvals {
  readonly #remembered: RememberedApprovals
  readonly #withHandler = new Map<string, AbortController>()

  constructor(
    private readonly control: ControlChannel,
    private readonly state: SessionState,
    private readonly tellModel: (text: string) => void,
    private readonly policy: ApprovalPolicy,
  ) {
    this.#remembered = new RememberedApprovals(policy.mayHaveAskRule)
  }

  /** Returns what will not be asked again. */
  answer(requestId: string, answer: Answer): string[] {
    const request = this.#openRequest(requestId)
    checkAnswer(request, answer)
    const { allow, message, answers, remember } = answer
    const { summary = [], updates } = remember ? this.#remembered.add(request, this.state.cwd) : {}
    // An approval has no place for words. A message sent before it reaches the model with the tool's result.
    if (allow && message?.trim()) this.tellModel(message)
    const updatedInput = request.kind === 'question' ? { ...request.input, answers } : request.input
    const response = allow
      ? { behavior: 'allow', updatedInput, updatedPermissions: updates }
      : { behavior: 'deny', message: message || 'The user refused this.' }
    this.control.respond(requestId, response)
    this.state.requests.delete(requestId)
    return summary
  }

  /** Whether the event was a request that an earlier approval has answered. */
  answerFromMemory(event: SessionEvent): boolean {
    if (event.type !== 'request' || !this.#remembered.covers(event.request)) return false
    this.answer(event.request.requestId, { allow: true })
    return true
  }

  /** Passes requests on to the handler, if there is one. */
  note(event: SessionEvent): void {
    const { onRequest } = this.policy
    if (event.type === 'request' && onRequest) void this.#consult(onRequest, event.request)
    for (const [requestId, controller] of this.#withHandler) {
      if (!this.state.requests.has(requestId)) controller.abort()
    }
  }

  async #consult(handler: RequestHandler, request: ApprovalRequest): Promise<void> {
    const { requestId } = request
    const controller = new AbortController()
    const answerIfOpen = (answer: Answer): unknown =>
      this.state.requests.has(requestId) && this.answer(requestId, answer)
    this.#withHandler.set(requestId, controller)
    try {
      const answer = await handler(request, { signal: controller.signal })
      answerIfOpen(typeof answer === 'object' ? answer : { allow: answer })
    } catch (error) {
      answerIfOpen({ allow: false, message: `No approval could be had: ${error}` })
    } finally {
      this.#withHandler.delete(requestId)
    }
  }

  #openRequest(requestId: string): ApprovalRequest {
    const request = this.state.requests.get(requestId)
    if (request) return request
    const open = [...this.state.requests.keys()].join(', ') || 'none'
    throw new ClaudeError('UNKNOWN_REQUEST', `No request ${requestId} is open. Open: ${open}.`)
  }
}

function checkAnswer({ kind, input }: ApprovalRequest, answer: Answer): void {
  refuseUnknown(answer, ['allow', 'message', 'answers', 'remember'])
  const { allow, answers = {}, remember } = answer
  // A promise or the text "no" would count as true.
  if (typeof allow !== 'boolean') throw new ClaudeError('BAD_OPTION', `allow must be true or false, not ${allow}.`)
  if (remember && !allow) throw new ClaudeError('BAD_OPTION', 'Only an approval can be remembered, not a refusal.')
  const questions = (allow && kind === 'question' ? (input.questions ?? []) : []) as { question: string }[]
  const missing = questions.map(({ question }) => question).filter((question) => !Object.hasOwn(answers, question))
  if (missing.length > 0) throw new ClaudeError('BAD_OPTION', `answers needs the keys ${JSON.stringify(missing)}.`)
}
