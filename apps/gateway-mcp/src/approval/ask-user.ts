import { saveForQuestion } from '@sluice-mcp/results'
import type { ApprovalDecision } from '@sluice-mcp/scoping'
import { messageOf } from '@sluice-mcp/wire'
import type { Approval } from '../call/hooks.js'
import { GatewayError } from '../error.js'
import { warnOnce } from '../log.js'
import type { CallToApprove } from './call-to-approve.js'
import { type Answer, answerIn, questionAbout, requestFor } from './question.js'
import { QuestionQueue } from './question-queue.js'
import { approvalFor, isStored, storeApproval } from './stored-approvals.js'

type Asking = Extract<ApprovalDecision, { action: 'ask' }>

/** Claude Code gives up on a call at its eleventh question, and its model would never hear what had run by then. */
const MAX_QUESTIONS = 10

const APPROVED_EARLIER: Approval = { by: 'user-always', reason: 'approved earlier' }

/** Resolves if the user has approved the tool for good, or approves this call now. */
export async function askUser(call: CallToApprove, decision: Asking): Promise<Approval> {
  const { caller, tool, upstream, context, questions = new QuestionQueue() } = call
  const configPath = caller.gateway.config.path
  const stateFolder = caller.gateway.recorder?.stateFolder
  const lasting = decision.mayRemember && configPath ? approvalFor(configPath, tool, upstream) : undefined
  if (lasting && (await isStored(lasting, stateFolder))) return APPROVED_EARLIER

  const approval = await questions.inTurn(context.signal, async (): Promise<Approval> => {
    if (lasting && (await isStored(lasting, stateFolder))) return APPROVED_EARLIER
    if (!questions.dismissed && ++questions.asked > MAX_QUESTIONS) {
      const limit = `a script may need ${MAX_QUESTIONS} approvals at most`
      throw new GatewayError('REFUSED', `Not run: ${limit}. Do the rest in another script.`)
    }
    const answer = questions.dismissed ? 'cancelled' : await putQuestion(call, lasting !== undefined)
    if (answer === 'declined') throw new GatewayError('REFUSED', `Not run: the user declined ${tool.id}.`)
    if (answer === 'cancelled') {
      questions.dismissed = true
      throw unanswered(call, decision)
    }
    if (answer === 'always' && lasting) {
      await storeApproval(lasting, stateFolder).catch((error) =>
        warnOnce(`An approval was not stored: ${messageOf(error)}`),
      )
      return { by: 'user-always', reason: decision.reason }
    }
    return { by: 'user-once', reason: decision.reason }
  })
  if (context.signal?.aborted) throw new GatewayError('REFUSED', 'Not run: the call was cancelled.')
  return approval
}

/** Arguments that a client may not show whole are in a file for as long as the question is open. */
async function putQuestion({ tool, args, context }: CallToApprove, offersAlways: boolean): Promise<Answer> {
  const { ask, signal, shared } = context
  if (!ask || signal?.aborted) return 'cancelled'
  const question = questionAbout(tool, args)
  // A client over HTTP may be on another machine.
  const file = question.isShort || shared ? undefined : await saveForQuestion(question.wholeArguments())
  try {
    return answerIn(await ask(requestFor(question, { offersAlways, file: file?.path }), signal))
  } catch {
    return 'cancelled'
  } finally {
    file?.remove()
  }
}

/** A client without a user cancels every question at once. */
function unanswered({ caller, tool }: CallToApprove, { mayRemember, reason }: Asking): GatewayError {
  const config = caller.gateway.config.path ?? 'the config'
  const allow = `"allow": [${JSON.stringify(tool.id)}]`
  const remedy = mayRemember
    ? `To run it unasked, the user can add this under "sluice" in ${config}: ${allow}`
    : `It is ${reason}. To run it unasked, the user can take that out of ${config}, and add: ${allow}`
  return new GatewayError('REFUSED', `Not run: ${tool.id} needs the user's approval, and none was given. ${remedy}`)
}
