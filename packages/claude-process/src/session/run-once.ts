import { refuseUnknown } from '../known-options.js'
import type { AskOptions } from './ask.js'
import { combineResults } from './combine-results.js'
import type { SessionEvent, TurnResult } from './events.js'
import { checkPrompt, type SessionOptions } from './options.js'
import { timeoutReason } from './outcome.js'
import type { ClaudeSession } from './session.js'
import { startSession } from './start.js'
import { waitFor } from './wait.js'

interface RunOptions extends AskOptions {
  onEvent?(event: SessionEvent): void
}

export interface RunResult<Output = unknown> extends Omit<TurnResult<Output>, 'messageIds'> {
  sessionId: string
  /** MCP servers that did not start. */
  failedServers: string[]
  stderr: string
}

const DEFAULT_TIMEOUT_MS = 10 * 60_000

/** One prompt in a process of its own. Throws only if that cannot start, or on abort; any other failure is a result. */
export async function runOnce<Output = unknown>(
  prompt: string,
  options: SessionOptions<Output> & RunOptions = {},
): Promise<RunResult<Output>> {
  checkPrompt(prompt)
  const { images, onEvent, signal, timeoutMs, ...sessionOptions } = options
  signal?.throwIfAborted()
  const session = await startSession({ ...sessionOptions, unattended: !options.onRequest })
  return runToEnd(session, prompt, { images, onEvent, signal, timeoutMs })
}

/** Sends a prompt to a session that needs no answers, waits for the result and any background work, and ends it. */
export async function runToEnd<Output>(
  session: ClaudeSession<Output>,
  prompt: string,
  options: RunOptions = {},
): Promise<RunResult<Output>> {
  refuseUnknown(options, ['images', 'onEvent', 'signal', 'timeoutMs'])
  const { images, onEvent, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options
  const turns: TurnResult[] = []
  session.on('event', (event) => {
    if (event.type === 'result') turns.push(event.result)
    onEvent?.(event)
  })
  try {
    session.send(prompt, { images })
    const inTime = await waitFor([session], { signal, timeoutMs })
    if (!inTime) await session.kill(timeoutReason(timeoutMs, session.state.retry))
  } finally {
    await session.close()
  }
  const { messageIds: _, ...result } = combineResults(turns) as TurnResult<Output>
  const { sessionId, costUsd, usage, failedServers } = session.state
  return { ...result, costUsd, usage, sessionId, failedServers, stderr: session.stderr }
}
