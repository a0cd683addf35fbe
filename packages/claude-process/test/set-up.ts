import { anthropicEnv, bins, createSandbox, startAnthropicMock } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

/** A sandbox in which the real CLI talks to a mock of the model. Both end with the test. */
export async function setUp() {
  const [sandbox, mock] = [createSandbox(), await startAnthropicMock()]
  onTestFinished(() => {
    mock.close()
    sandbox.remove()
  })
  const env = { ...sandbox.env, ...anthropicEnv(mock), CLAUDE_CODE_BIN: bins.claude }
  return { sandbox, mock, env, options: { cwd: sandbox.project, env } }
}

export const bash = (command: string, more: object = {}) => ({ tool: 'Bash', input: { command, ...more } })
export const endless = { text: 'still talking', delay: 600_000 }
