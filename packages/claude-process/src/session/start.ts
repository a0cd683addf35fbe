import { randomUUID } from 'node:crypto'
import { spawnClaude, workingFolder } from '../cli/spawn.js'
import { isTrusted } from '../store/trust.js'
import { sessionArguments } from './arguments.js'
import { checkSettings, type SessionOptions } from './options.js'
import { ClaudeSession } from './session.js'
import { SessionState } from './state.js'

/** Resolves as soon as the process exists. Messages can be sent at once. */
export async function startSession(options: SessionOptions = {}): Promise<ClaudeSession> {
  const cwd = workingFolder(options)
  const settings = checkSettings(options)
  settings.projectSettings ??= isTrusted(cwd, { env: options.env })
  const sessionId = settings.resume && !settings.fork ? settings.resume : randomUUID()
  const { args, removeFiles } = sessionArguments(settings, sessionId)
  try {
    const spawned = await spawnClaude(args, options, {
      CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
      // An `@path` starts from the shell's folder, so after a lasting `cd` we would check another file than is read.
      CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1',
      ...(settings.maxRetries !== undefined && { CLAUDE_CODE_MAX_RETRIES: `${settings.maxRetries}` }),
    })
    const state = new SessionState(sessionId, cwd, settings.jsonSchema !== undefined)
    const session = new ClaudeSession(spawned, state, settings)
    // The CLI has read the files by its first turn. They go then, as this process may be killed before the exit.
    return session.on('event', ({ type }) => (type === 'turn' || type === 'exit') && removeFiles())
  } catch (error) {
    removeFiles()
    throw error
  }
}
