import { continueSession, continueShape } from '../sessions/start.js'
import { defineTool } from '../tool.js'

export const forkSession = defineTool({
  name: 'claude_fork_session',
  description: 'Continue a copy of any session, even a live one, under a new sessionId.',
  effect: 'destructive',
  input: continueShape,
  run: (args, context) => continueSession({ ...args, fork: true }, context),
})
