import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  type AnthropicStep,
  anthropicEnv,
  bins,
  connectController,
  createSandbox,
  isRunning,
  type Sandbox,
  startAnthropicMock,
} from '@sluice-mcp/test-kit'
import { onTestFinished, vi } from 'vitest'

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
export const write = (file_path: string, content = ''): AnthropicStep => ({
  tool: 'Write',
  input: { file_path, content },
})
/** A step that costs about 40 cents. */
export const costly: AnthropicStep = { ...bash('ls'), usage: { input_tokens: 100_000 } }
export const endless: AnthropicStep = { text: 'still talking', delay: 600_000 }

/** The hosts that controllers with `--keep-running` have started. */
export const hostsIn = ({ home }: Sandbox): { path: string; pid: number }[] =>
  readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((name) => /hosts.\w+\.json$/.test(name))
    .map((name) => ({ path: join(home, name), pid: JSON.parse(readFileSync(join(home, name), 'utf8')).pid }))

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
  onTestFinished(async () => {
    const hosts = hostsIn(sandbox)
      .map(({ pid }) => pid)
      .filter(isRunning)
    for (const pid of hosts) process.kill(pid)
    await vi.waitUntil(() => !hosts.some(isRunning), { timeout: 30_000 })
    mock.close()
    sandbox.remove()
  })

  async function connect(args: string[] = [], options: { isWrapped?: boolean } = {}) {
    const controller = await connectController(env, args, options)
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
    /** Answers the first request of a report, and waits for what follows. */
    async function respond(session: Spawned, { requests }: Report, answer: object = { allow: true }): Promise<Report> {
      await call('claude_respond', { processId: session.processId, requestId: requests?.[0]?.requestId, ...answer })
      return wait(session)
    }
    return { ...controller, spawn, wait, send, say, respond }
  }
  return { sandbox, mock, env, connect, ...(await connect(flags)) }
}
