import * as z from 'zod'
import { defineTool } from '../tool.js'

export const respond = defineTool({
  name: 'claude_respond',
  description: "Answer a session's permission request, question or plan, on the user's behalf.",
  effect: 'destructive',
  input: {
    processId: z.string(),
    requestId: z.string(),
    allow: z.boolean(),
    message: z.string().optional().describe('Why it is refused'),
    answers: z.record(z.string(), z.string()).optional().describe('Question text to answer'),
  },
  run({ processId, requestId, ...answer }, { table }) {
    const { session } = table.get(processId)
    session.respond(requestId, answer)
    return { status: session.state.status }
  },
})
