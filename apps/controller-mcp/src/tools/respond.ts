import * as z from 'zod'
import { unlessEmpty } from '../answer.js'
import { findProcess } from '../sessions/lookup.js'
import { defineTool } from '../tool.js'

export const respond = defineTool({
  name: 'claude_respond',
  description: "Answer a session's permission request, question or plan, on the user's behalf.",
  effect: 'destructive',
  input: {
    processId: z.string(),
    requestId: z.string(),
    allow: z.boolean(),
    message: z.string().optional().describe('For the model'),
    answers: z.record(z.string(), z.string()).optional().describe('Question text to answer'),
    remember: z.boolean().optional().describe('Allow the same again; for a plan, edits'),
  },
  async run({ processId, requestId, ...answer }, context) {
    const { session } = await findProcess(processId, context)
    const remembered = unlessEmpty(session.respond(requestId, answer))
    const note = answer.remember && !remembered ? 'Allowed once: this request cannot be remembered.' : undefined
    return { status: session.state.status, remembered, note }
  },
})
