import { waitFor } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { findProcess } from '../sessions/lookup.js'
import { statusOf } from '../sessions/report.js'
import { defineTool } from '../tool.js'

const WIND_DOWN_MS = 3000

export const interrupt = defineTool({
  name: 'claude_interrupt',
  description: 'Stop the current turn and drop queued messages. The session lives on.',
  effect: 'destructive',
  input: { processId: z.string() },
  async run({ processId }, context) {
    const { signal } = context
    const own = await findProcess(processId, context)
    await own.session.interrupt({ signal })
    await waitFor([own.session], { timeoutMs: WIND_DOWN_MS, signal })
    return statusOf(own)
  },
})
