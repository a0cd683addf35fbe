import type { ClaudeSession } from '@sluice-mcp/claude-process'
import type { Settings } from '../settings.js'
import type { OwnProcess } from './own-process.js'

/** How long a request, a background command or an unread result waits for the user to come back. */
const LONGEST_ABSENCE_MS = 24 * 3_600_000
const RECHECK_MS = 1000

/** With `--keep-running`, no client's exit ends a session, so lack of use must. */
export function endWhenUnused(session: ClaudeSession, { keepIdleMs }: Settings): void {
  let timer: NodeJS.Timeout | undefined
  session.on('change', () => {
    clearTimeout(timer)
    if (session.state.status === 'exited') return
    const patienceMs = session.state.isWorking ? Math.max(LONGEST_ABSENCE_MS, keepIdleMs) : keepIdleMs
    timer = setTimeout(() => void session.close(), patienceMs).unref()
  })
}

/** Calls `forget` when the process has ended, and its output has been kept long enough. */
export function afterRetention(own: OwnProcess, { keepExitedMs }: Settings, forget: () => void): void {
  function check(): void {
    const isAwaited = own.unreported.length > 0
    if (isAwaited && Date.now() < own.session.lastEventAt + LONGEST_ABSENCE_MS) setTimeout(check, RECHECK_MS).unref()
    else forget()
  }
  own.session.on('event', ({ type }) => type === 'exit' && setTimeout(check, keepExitedMs).unref())
}
