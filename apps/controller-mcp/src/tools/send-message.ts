import * as z from 'zod'
import { checkMessage } from '../policy/commands.js'
import { defineTool } from '../tool.js'

export const sendMessage = defineTool({
  name: 'claude_send_message',
  description: 'Send a prompt or /command to a live session, even in mid-turn. Its result will list the messageId.',
  effect: 'destructive',
  input: { processId: z.string(), prompt: z.string() },
  run({ processId, prompt }, { settings, table }) {
    const { session } = table.get(processId)
    checkMessage(settings, prompt)
    return { messageId: session.send(prompt), status: session.state.status }
  },
})
