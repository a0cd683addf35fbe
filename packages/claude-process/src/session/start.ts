import { randomUUID } from 'node:crypto'
import { spawnClaude, workingFolder } from '../cli/spawn.js'
import { refuseBranchReset } from '../git/unmerged.js'
import { mayAskAbout } from '../project/ask-rules.js'
import { isTrusted } from '../project/trust.js'
import { sessionArguments } from './arguments.js'
import { flagSettings } from './flag-settings.js'
import { checkSettings, type SessionOptions } from './options.js'
import { ClaudeSession } from './session.js'
import { SessionState } from './state.js'

/** Resolves as soon as the process exists. Messages can be sent at once. */
export async function startSession<Output = unknown>(
  options: SessionOptions<Output> = {},
): Promise<ClaudeSession<Output>> {
  const { env, jsonSchema, onRequest } = options
  const cwd = workingFolder(options)
  const settings = checkSettings(options)
  if (settings.worktree) await refuseBranchReset(cwd, settings.worktree, { env })
  settings.projectSettings ??= isTrusted(cwd, { env })
  settings.settings = flagSettings(settings, cwd, env)
  const sessionId = settings.resume && !settings.fork ? settings.resume : randomUUID()
  const { args, startFiles, lastingFiles } = sessionArguments(settings, sessionId)
  try {
    const spawned = await spawnClaude(args, options, {
      CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
      // An `@path` starts from the shell's folder, so after a lasting `cd` we would check another file than is read.
      CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1',
      ...(settings.maxRetries !== undefined && { CLAUDE_CODE_MAX_RETRIES: `${settings.maxRetries}` }),
    })
    const state = new SessionState(sessionId, cwd, { outputSchema: jsonSchema, hasHandler: onRequest !== undefined })
    const askRules = settings.settings.permissions?.ask ?? []
    const mayHaveAskRule = (command: string): boolean => mayAskAbout(command, state.cwd, askRules, env)
    const session = new ClaudeSession<Output>(spawned, state, settings, { onRequest, mayHaveAskRule })
    return session.on('change', () => {
      const hasExited = state.status === 'exited'
      // As early as can be, since this process may be killed before the exit.
      if (state.inTurn || hasExited) startFiles.remove()
      if (hasExited) lastingFiles.remove()
    })
  } catch (error) {
    startFiles.remove()
    lastingFiles.remove()
    throw error
  }
}
