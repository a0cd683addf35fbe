import {
  type AnthropicStep,
  anthropicEnv,
  bins,
  connectController,
  createSandbox,
  startAnthropicMock,
} from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

export interface Spawned {
  processId: string
  pid: number
  sessionId: string
  messageId: string
}

export interface Report {
  status: string
  sessionId: string
  costUsd: number
  requests?: { requestId: string; kind: string }[]
  results?: { outcome: string; text: string; messageIds: string[]; costUsd: number }[]
}

export const bash = (command: string, more: object = {}): AnthropicStep => ({
  tool: 'Bash',
  input: { command, ...more },
})
export const endless: AnthropicStep = { text: 'still talking', delay: 600_000 }

/** A controller in a sandbox of its own, with the real CLI and a mock of the model. All of it ends with the test. */
export async function rig(flags: string[] = [], variables: Record<string, string> = {}) {
  const [sandbox, mock] = [createSandbox(), await startAnthropicMock()]
  const env = {
    ...sandbox.env,
    ...anthropicEnv(mock),
    CLAUDE_CODE_BIN: bins.claude,
    CLAUDE_CONTROLLER_CWD: sandbox.project,
    ...variables,
  }
  onTestFinished(() => {
    mock.close()
    sandbox.remove()
  })

  async function connect(args: string[] = []) {
    const controller = await connectController(env, args)
    onTestFinished(() => controller.client.close())
    const { call } = controller
    const spawn = (options: object = {}) => call<Spawned>('claude_spawn_session', options)
    async function wait({ processId }: Spawned, timeoutMs = 100_000): Promise<Report> {
      const answer = await call<{ processes: [Report] }>('claude_wait', { processIds: [processId], timeoutMs })
      return answer.processes[0]
    }
    const send = ({ processId }: Spawned, prompt: string) =>
      call<{ messageId: string }>('claude_send_message', { processId, prompt })
    const say = async (session: Spawned, prompt: string) => send(session, prompt).then(() => wait(session))
    return { ...controller, spawn, wait, send, say }
  }
  return { sandbox, mock, env, connect, ...(await connect(flags)) }
}
