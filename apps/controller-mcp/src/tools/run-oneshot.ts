import { runToEnd } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { progressRelay, trustNote, unlessEmpty } from '../sessions/report.js'
import { startProcess, startShape } from '../sessions/start.js'
import { defineTool, timeoutMs } from '../tool.js'

export const runOneshot = defineTool({
  name: 'claude_run_oneshot',
  description:
    'Run one prompt in a new Claude Code process and return the answer. Tools that need approval are denied.',
  effect: 'destructive',
  input: { ...startShape, prompt: z.string(), timeoutMs },
  async run({ timeoutMs, ...args }, context) {
    const { session } = await startProcess({ ...args, unattended: true }, context)
    const limits = { timeoutMs, signal: context.signal, onEvent: progressRelay(context) }
    const { stderr, failedServers, ...result } = await runToEnd(session, args.prompt, limits)
    return {
      ...result,
      failedServers: unlessEmpty(failedServers),
      stderr: result.text.includes(stderr.trim()) ? undefined : stderr.trim(),
      note: trustNote(session),
    }
  },
})
