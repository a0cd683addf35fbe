import { describeCall, type SessionEvent, type TurnResult } from '@sluice-mcp/claude-process'
import { MAX_PAGE_BYTES, unlessEmpty } from '../answer.js'
import type { ToolContext } from '../tool.js'
import type { OwnProcess } from './own-process.js'
import { showRequest } from './requests.js'

/** Where a process stands now. */
export function statusOf({ processId, name, session, worktree }: OwnProcess): object {
  const { status, sessionId, costUsd, retry, requests, backgroundTasks, failedServers } = session.state
  return {
    processId,
    name,
    sessionId,
    status,
    worktree,
    requests: unlessEmpty([...requests.values()].map(showRequest)),
    background: unlessEmpty(backgroundTasks),
    retrying: retry,
    failedServers: unlessEmpty(failedServers),
    exitCode: session.exitCode,
    costUsd,
    msSinceLastEvent: Date.now() - session.lastEventAt,
  }
}

/** Hands out the results that the caller has not been given yet. What does not fit in one answer stays for the next. */
export class ResultBatch {
  #bytes = 0

  take(own: OwnProcess): { results: TurnResult[] | undefined; moreResults: true | undefined } {
    own.reportedStatus = own.session.state.status
    const results: TurnResult[] = []
    for (const result of own.unreported) {
      const isFirst = this.#bytes === 0
      this.#bytes += Buffer.byteLength(JSON.stringify(result))
      if (this.#bytes > MAX_PAGE_BYTES && !isFirst) break
      results.push(result)
    }
    own.unreported.splice(0, results.length)
    return { results: unlessEmpty(results), moreResults: own.unreported.length > 0 || undefined }
  }
}

/** A listener that passes each tool call on as progress. */
export const progressRelay =
  ({ progress }: ToolContext) =>
  (event: SessionEvent): void => {
    if (event.type === 'tool_call') progress(describeCall(event.name, event.input))
  }
