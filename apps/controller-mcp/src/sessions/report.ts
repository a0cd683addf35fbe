import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type ClaudeSession, describeCall, type SessionEvent, type TurnResult } from '@sluice-mcp/claude-process'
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

/** Every result that the caller has not been given yet. */
export function takeResults(own: OwnProcess): TurnResult[] | undefined {
  own.reportedStatus = own.session.state.status
  return unlessEmpty(own.unreported.splice(0))
}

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
