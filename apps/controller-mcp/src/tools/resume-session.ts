import { continueSession } from '../sessions/start.js'
import { continueShape } from '../sessions/start-options.js'
import { defineTool } from '../tool.js'

export const resumeSession = defineTool({
  name: 'claude_resume_session',
  description: 'Continue an ended session in a new process, with its limits. Options as claude_spawn_session.',
  effect: 'destructive',
  input: continueShape,
  run: continueSession,
})
