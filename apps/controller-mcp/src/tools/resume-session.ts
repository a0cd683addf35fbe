import { continueSession, continueShape } from '../sessions/start.js'
import { defineTool } from '../tool.js'

export const resumeSession = defineTool({
  name: 'claude_resume_session',
  description: 'Continue an ended session in a new process.',
  effect: 'destructive',
  input: continueShape,
  run: continueSession,
})
