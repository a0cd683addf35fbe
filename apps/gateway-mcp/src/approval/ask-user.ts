import { randomBytes } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { ApprovalDecision } from '@sluice-mcp/scoping'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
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
  const lasting = decision.mayRemember && configPath ? approvalFor(configPath, tool, upstream) : undefined
  if (lasting && (await isStored(lasting))) return APPROVED_EARLIER

  const approval = await questions.inTurn(context.signal, async (): Promise<Approval> => {
    if (lasting && (await isStored(lasting))) return APPROVED_EARLIER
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
      await storeApproval(lasting).catch((error) => warnOnce(`An approval was not stored: ${messageOf(error)}`))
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
  const file = question.isShort || shared ? undefined : await saveForReading(question.wholeArguments())
  try {
    return answerIn(await ask(requestFor(question, { offersAlways, file }), signal))
  } catch {
    return 'cancelled'
  } finally {
    if (file) await rm(file, { force: true }).catch(() => {})
  }
}

async function saveForReading(text: string): Promise<string | undefined> {
  const file = join(sluiceFolders().cache, `ask-${randomBytes(4).toString('hex')}.txt`)
  return writePrivateFile(file, text).then(
    () => file,
    () => undefined,
  )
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
