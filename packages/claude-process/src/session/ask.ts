import type { WaitLimits } from '../deadline.js'
import { refuseUnknown } from '../known-options.js'
import type { Answer } from './approvals.js'
import { combineResults } from './combine-results.js'
import type { SessionEvent, StopReason, TurnResult } from './events.js'
import type { Image } from './images.js'
import { timeoutReason } from './outcome.js'
import { type Observable, waitUntil } from './wait.js'

export interface AskOptions extends WaitLimits {
  images?: Image[]
}

/** What asking needs of a session. */
interface Conversation extends Observable {
  send(prompt: string, options: { images?: Image[] }): string
  respond(requestId: string, answer: Answer): unknown
  interrupt(options?: { reason?: StopReason }): Promise<void>
}

const WIND_DOWN_MS = 5000

/** A timeout or an abort interrupts the turn, and the session lives on. */
export async function ask(session: Conversation, prompt: string, options: AskOptions): Promise<TurnResult> {
  refuseUnknown(options, ['images', 'signal', 'timeoutMs'])
  const { images, signal, timeoutMs } = options
  const { state } = session
  signal?.throwIfAborted()
  const messageId = session.send(prompt, { images })
  const turns: TurnResult[] = []
  function listen(event: SessionEvent): void {
    if (event.type === 'result' && (turns.length > 0 || event.result.messageIds.includes(messageId))) {
      turns.push(event.result)
    }
    // With no `onRequest` and no other listener, nobody would ever answer.
    if (event.type === 'request' && state.status === 'waiting' && session.listenerCount('event') === 1) {
      session.respond(event.request.requestId, { allow: false, message: 'Nobody is there to approve this.' })
    }
  }
  // A command in the background may be a server that never ends, so only subagents are waited for.
  const isAnswered = (): boolean =>
    turns.length > 0 && (!state.isWorking || (state.status === 'background' && !state.awaitsSubagent))

  session.on('event', listen)
  try {
    if (!(await waitUntil([session], isAnswered, { signal, timeoutMs }))) {
      await session.interrupt({ reason: timeoutReason(timeoutMs, state.retry) })
      await waitUntil([session], isAnswered, { timeoutMs: WIND_DOWN_MS })
    }
    return combineResults(turns)
  } catch (error) {
    if (signal?.aborted) await session.interrupt().catch(() => {})
    throw error
  } finally {
    session.off('event', listen)
  }
}
