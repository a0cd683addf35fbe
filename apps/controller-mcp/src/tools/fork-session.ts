import { continueSession } from '../sessions/start.js'
import { continueShape } from '../sessions/start-options.js'
import { defineTool } from '../tool.js'

export const forkSession = defineTool({
  name: 'claude_fork_session',
  description:
    'Continue a copy of any session, even a live one, under a new sessionId. Options as claude_spawn_session.',
  effect: 'destructive',
  input: continueShape,
  run: (args, context) => continueSession({ ...args, fork: true }, context),
})
