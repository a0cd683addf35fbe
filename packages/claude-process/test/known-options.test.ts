import {
  describeTranscript,
  findClaude,
  findStore,
  isTrusted,
  listLiveSessions,
  listTranscripts,
  readTranscript,
  runCommand,
  runOnce,
  searchTranscripts,
  startSession,
} from '@sluice-mcp/claude-process'
import { createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'

const sandbox = createSandbox()
afterAll(sandbox.remove)

const sessionId = crypto.randomUUID()
test.each([
  ['startSession', startSession, []],
  ['runOnce', runOnce, ['hi']],
  ['runCommand', runCommand, [['doctor']]],
  ['findClaude', findClaude, []],
  ['findStore', findStore, []],
  ['isTrusted', isTrusted, [sandbox.project]],
  ['listLiveSessions', listLiveSessions, []],
  ['listTranscripts', listTranscripts, []],
  ['searchTranscripts', searchTranscripts, ['word']],
  ['readTranscript', readTranscript, [sessionId]],
  ['describeTranscript', describeTranscript, [sessionId]],
])('%s refuses an option that it does not know', async (_, run, args) => {
  const env = { ...sandbox.env, CLAUDE_CODE_BIN: sandbox.home }
  const call = async () => run(...args, { env, disalowedTools: ['Bash'] })
  await expect(call).rejects.toMatchObject({ code: 'BAD_OPTION', message: expect.stringContaining('"disalowedTools"') })
})
