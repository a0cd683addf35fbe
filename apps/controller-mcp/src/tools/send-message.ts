import * as z from 'zod'
import { checkMessage } from '../policy/commands.js'
import { findProcess } from '../sessions/lookup.js'
import { mentionNote } from '../sessions/notes.js'
import { defineTool } from '../tool.js'

export const sendMessage = defineTool({
  name: 'claude_send_message',
  description: 'Send a prompt or /command to a live session, even in mid-turn. Its result will list the messageId.',
  effect: 'destructive',
  input: { processId: z.string(), prompt: z.string() },
  async run({ processId, prompt }, context) {
    const own = await findProcess(processId, context)
    checkMessage(context.settings, prompt)
    context.table.budget.check(context.settings.capUsd)
    const note = mentionNote(own.session, prompt)
    const messageId = own.session.send(prompt)
    own.nameAfter(prompt)
    return { messageId, status: own.session.state.status, note }
  },
})
