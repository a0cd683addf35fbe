import { setTimeout as sleep } from 'node:timers/promises'
import { runToEnd } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { unlessEmpty } from '../answer.js'
import { isUserCancellation } from '../cancellation.js'
import { progressRelay, ResultBatch, statusOf } from '../sessions/report.js'
import { startProcess } from '../sessions/start.js'
import { startShape } from '../sessions/start-options.js'
import { CLIENT_PATIENCE_MS, defineTool, milliseconds } from '../tool.js'

export const runOneshot = defineTool({
  name: 'claude_run_oneshot',
  description:
    'Run one prompt in a new Claude Code process. Returns the answer, or after waitMs (50000) a processId for claude_wait. Tools that need approval are denied.',
  effect: 'destructive',
  input: {
    ...startShape,
    prompt: z.string(),
    timeoutMs: milliseconds.describe('Ends the run (600000)'),
    waitMs: milliseconds,
  },
  async run({ timeoutMs, waitMs = CLIENT_PATIENCE_MS, ...args }, context) {
    const { signal } = context
    const { own, note } = await startProcess({ ...args, unattended: true }, context)
    const { processId, session } = own
    const run = runToEnd(session, args.prompt, { timeoutMs, onEvent: progressRelay(context) })
    const finished = await Promise.race([run, sleep(waitMs, undefined, { signal, ref: false }).catch(() => {})])
    if (isUserCancellation(signal)) await session.kill()
    if (!finished) {
      await session.refreshUsage()
      return { ...statusOf(own), next: 'It goes on. Get its answer with claude_wait.', note }
    }
    // `finished` holds them, so no later wait needs to.
    new ResultBatch().take(own)
    const { stderr, failedServers, ...result } = finished
    return {
      ...result,
      processId,
      worktree: own.worktree,
      failedServers: unlessEmpty(failedServers),
      stderr: result.text.includes(stderr.trim()) ? undefined : stderr.trim(),
      note,
    }
  },
})
