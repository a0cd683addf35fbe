import { openSession } from '../sessions/start.js'
import { startShape } from '../sessions/start-options.js'
import { defineTool } from '../tool.js'

export const spawnSession = defineTool({
  name: 'claude_spawn_session',
  description: 'Start a live Claude Code session. Returns its processId at once; follow with claude_wait.',
  effect: 'destructive',
  input: startShape,
  run: openSession,
})
