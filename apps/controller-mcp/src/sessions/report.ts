import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type ClaudeSession, describeCall, type SessionEvent, type TurnResult } from '@sluice-mcp/claude-process'
import { MAX_PAGE_BYTES } from '../answer.js'
import type { ToolContext } from '../tool.js'
import type { OwnProcess } from './own-process.js'
import { showRequest } from './requests.js'

const IN_CLAUDE_FOLDER = ['CLAUDE.md', 'settings.json', 'settings.local.json', 'agents', 'commands', 'rules', 'skills']
const PROJECT_FILES = ['CLAUDE.md', '.mcp.json', ...IN_CLAUDE_FOLDER.map((name) => join('.claude', name))]

/** Empty lists and texts are left out of an answer. */
export const unlessEmpty = <Value extends { length: number }>(value: Value): Value | undefined =>
  value.length > 0 ? value : undefined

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

/** Ask before the prompt is sent. */
export const mentionNote = (session: ClaudeSession, prompt: string | undefined): string | undefined =>
  prompt !== undefined && session.ignoresMentions(prompt)
    ? "Sent as plain text, with no file attached: an @path may lead outside the session's folder."
    : undefined

export function trustNote({ settings, state }: ClaudeSession): string | undefined {
  if (settings.projectSettings || !PROJECT_FILES.some((name) => existsSync(join(state.cwd, name)))) return undefined
  return 'Untrusted folder: its CLAUDE.md, hooks, .mcp.json and settings are not loaded, except deny and ask rules. The user can trust it by running claude there.'
}

/** A listener that passes each tool call on as progress. */
export const progressRelay =
  ({ progress }: ToolContext) =>
  (event: SessionEvent): void => {
    if (event.type === 'tool_call') progress(describeCall(event.name, event.input))
  }
