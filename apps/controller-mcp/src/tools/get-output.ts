import * as z from 'zod'
import { findProcess } from '../sessions/lookup.js'
import { readOutput } from '../sessions/output.js'
import { readRequest } from '../sessions/requests.js'
import { count, cursor, defineTool } from '../tool.js'

export const getOutput = defineTool({
  name: 'claude_get_output',
  description: "A digest of a process's output: status, text, tool calls, results, cost.",
  effect: 'read-only',
  input: {
    processId: z.string(),
    cursor: cursor.describe('From the last answer, for only what is new'),
    tailLines: count(1_000_000),
    raw: z.boolean().optional().describe('Raw events instead'),
    requestId: z.string().optional().describe("That request's whole input instead"),
  },
  async run({ processId, requestId, ...request }, context) {
    const own = await findProcess(processId, context)
    if (requestId !== undefined) return readRequest(own.session, requestId, request.cursor)
    await own.session.refreshUsage()
    return readOutput(own, request)
  },
})
