import * as z from 'zod'
import { readOutput } from '../sessions/output.js'
import { count, defineTool } from '../tool.js'

export const getOutput = defineTool({
  name: 'claude_get_output',
  description: "A digest of a process's output: status, text, tool calls, results, cost.",
  effect: 'read-only',
  input: {
    processId: z.string(),
    cursor: z.int().min(0).optional().describe('From the last answer, for only what is new'),
    tailLines: count(1_000_000),
    raw: z.boolean().optional().describe('Raw events instead'),
  },
  run: ({ processId, ...request }, { table }) => readOutput(table.get(processId), request),
})
