import type { WaitLimits } from '../deadline.js'
import { refuseUnknown } from '../known-options.js'
import type { SessionEvent, TurnResult } from './events.js'
import { checkPrompt, type SessionOptions } from './options.js'
import type { ClaudeSession } from './session.js'
import { startSession } from './start.js'
import { waitFor } from './wait.js'

interface RunLimits extends WaitLimits {
  onEvent?(event: SessionEvent): void
}

export interface RunResult extends Omit<TurnResult, 'messageIds'> {
  sessionId: string
  /** MCP servers that did not start. */
  failedServers: string[]
  stderr: string
}

const DEFAULT_TIMEOUT_MS = 10 * 60_000

/** One prompt in a process of its own. Throws only if that cannot start, or on abort; any other failure is a result. */
export async function runOnce(prompt: string, options: SessionOptions & RunLimits = {}): Promise<RunResult> {
  checkPrompt(prompt)
  const { onEvent, signal, timeoutMs, ...sessionOptions } = options
  signal?.throwIfAborted()
  return runToEnd(await startSession({ ...sessionOptions, unattended: true }), prompt, { onEvent, signal, timeoutMs })
}

/** Sends a prompt to an unattended session, waits for the answer and any background work, and ends the process. */
export async function runToEnd(session: ClaudeSession, prompt: string, limits: RunLimits = {}): Promise<RunResult> {
  refuseUnknown(limits, ['onEvent', 'signal', 'timeoutMs'])
  const { onEvent, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = limits
  const turns: Omit<TurnResult, 'messageIds' | 'costUsd'>[] = []
  const listen = (event: SessionEvent): void => {
    if (event.type === 'result') turns.push(event.result)
    onEvent?.(event)
  }
  session.on('event', listen)
  try {
    session.send(prompt)
    if (!(await waitFor([session], { signal, timeoutMs }))) {
      const { retry } = session.state
      const cause = retry ? ` The API was failing: ${retry.error}.` : ''
      const failure = retry?.error === 'rate_limit' ? 'rate_limit' : 'timeout'
      turns.push({ outcome: 'error', failure, text: `Not finished after ${timeoutMs} ms.${cause}` })
    }
  } finally {
    session.off('event', listen)
    await session.close()
  }

  // After background work there are several turns. The last has the answer, but must not hide an earlier failure.
  const decisive = turns.find(({ outcome }) => outcome === 'error') ?? turns.at(-1)
  const { outcome = 'interrupted', failure } = decisive ?? {}
  const text = [...new Set([decisive?.text, turns.at(-1)?.text])].filter(Boolean).join('\n\n')
  const denials = turns.flatMap((turn) => turn.denials ?? [])
  const structured = turns.findLast((turn) => turn.structured !== undefined)?.structured
  const { sessionId, costUsd, failedServers } = session.state
  return {
    outcome: outcome === 'success' && denials.length > 0 ? 'denied' : outcome,
    ...(failure && { failure }),
    text,
    ...(structured !== undefined && { structured }),
    ...(denials.length > 0 && { denials }),
    costUsd,
    sessionId,
    failedServers,
    stderr: session.stderr,
  }
}
