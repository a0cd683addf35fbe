import { runToEnd } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { launch, launchShape } from '../sessions/launch.js'
import { progressRelay, trustNote, unlessEmpty } from '../sessions/report.js'
import { defineTool, timeoutMs } from '../tool.js'

export const runOneshot = defineTool({
  name: 'claude_run_oneshot',
  description:
    'Run one prompt in a new Claude Code process and return the answer. Tools that need approval are denied.',
  effect: 'destructive',
  input: { ...launchShape, prompt: z.string(), timeoutMs },
  async run({ timeoutMs, ...args }, call) {
    const { session } = await launch({ ...args, unattended: true }, call)
    const limits = { timeoutMs, signal: call.signal, onEvent: progressRelay(call) }
    const { stderr, failedServers, ...result } = await runToEnd(session, args.prompt, limits)
    return {
      ...result,
      failedServers: unlessEmpty(failedServers),
      stderr: result.text.includes(stderr.trim()) ? undefined : stderr.trim(),
      note: trustNote(session),
    }
  },
})
