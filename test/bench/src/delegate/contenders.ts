import {
  anthropicEnv,
  bins,
  createSandbox,
  installOpenAiClients,
  mcpCallIn,
  type OpenAiClientName,
  prepareGemini,
  prepareOpenAiClient,
  type Sandbox,
  startAnthropicMock,
  startGeminiMock,
  startOpenAiMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'

export const DELEGATES = ['gemini', 'claude', 'codex', 'copilot', 'opencode'] as const

export type Servers = Record<string, { command: string; args: string[]; env?: Record<string, string> }>

export interface McpCall {
  server: string
  tool: string
  args: Record<string, unknown>
}

/** A real agent CLI in a home of its own, on a model that answers at once. */
export interface Contender {
  sandbox: Sandbox
  /** Both give the body of the first request. The model makes the call, if one is given, and then says "Done." */
  alone(task: string, call?: McpCall): Promise<unknown>
  throughSluice(task: string, call?: McpCall): Promise<unknown>
  close(): Promise<void>
}

interface Setup {
  mock: { requests: { body: unknown }[]; close(): unknown }
  env: Record<string, string>
  command: string[]
  /** The gateway's name under `sluice run`. */
  gateway: string
}

interface Place {
  sandbox: Sandbox
  servers: Servers
  config: string
  /** What the model does next. */
  takeCall(): McpCall | undefined
}

const DONE = { text: 'Done.' }

export async function startContender(
  via: (typeof DELEGATES)[number],
  serversIn: (sandbox: Sandbox) => Servers,
): Promise<Contender> {
  const sandbox = createSandbox()
  const servers = serversIn(sandbox)
  const config = sandbox.write('project/.gemini/settings.json', { mcpServers: servers })
  let pending: McpCall[] = []
  const place = { sandbox, servers, config, takeCall: () => pending.shift() }
  const setUp = via === 'gemini' ? setUpGemini : via === 'claude' ? setUpClaude : setUpOpenAi(via)
  const { mock, env, command, gateway } = await setUp(place)
  const options = { cwd: sandbox.project, env: { ...sandbox.env, ...env, SLUICE_CONFIG: config }, extendEnv: false }

  async function run([file = '', ...args]: string[], input: string, call: McpCall | undefined): Promise<unknown> {
    pending = call ? [call] : []
    const { stderr } = await execa(file, args, { ...options, input, reject: false })
    const [request] = mock.requests.splice(0)
    if (!request) throw new Error(`No request came from ${file} ${args.join(' ')}: ${stderr}`)
    return request.body
  }
  const byGateway = ({ server, tool, args }: McpCall): McpCall => ({
    server: gateway,
    tool: 'call_tool',
    args: { tool: `${server}/${tool}`, args },
  })

  await execa(process.execPath, [bins.cli, 'list-tools', '--no-daemon'], options)
  return {
    sandbox,
    alone: (task, call) => run(command, task, call),
    throughSluice: (task, call) =>
      run([process.execPath, bins.cli, 'run', '--via', via, '-'], task, call && byGateway(call)),
    async close() {
      await mock.close()
      sandbox.remove()
    },
  }
}

async function setUpGemini({ sandbox, takeCall }: Place): Promise<Setup> {
  const mock = await startGeminiMock(() => {
    const call = takeCall()
    return call ? { call: `mcp_${call.server}_${call.tool}`, args: call.args } : DONE
  })
  // No relaunch, as under Sluice, so that this saving does not hide Sluice's overhead.
  const env = { ...prepareGemini(sandbox, mock), GEMINI_CLI_TRUST_WORKSPACE: 'true', GEMINI_CLI_NO_RELAUNCH: 'true' }
  return { mock, env, command: [process.execPath, bins.gemini, '-y', '-m', 'flash'], gateway: 'sluice' }
}

async function setUpClaude({ servers, config, takeCall }: Place): Promise<Setup> {
  const mock = await startAnthropicMock(async () => {
    const call = takeCall()
    return call ? { tool: `mcp__${call.server}__${call.tool}`, input: call.args } : DONE
  })
  const allowed = Object.keys(servers).map((name) => `mcp__${name}`)
  const command = [bins.claude, '--print', '--strict-mcp-config', `--mcp-config=${config}`, `--allowedTools=${allowed}`]
  return { mock, env: { ...anthropicEnv(mock), CLAUDE_CODE_BIN: bins.claude }, command, gateway: 'sluice' }
}

const setUpOpenAi =
  (name: OpenAiClientName) =>
  async ({ sandbox, servers, takeCall }: Place): Promise<Setup> => {
    const bin = (await installOpenAiClients())[name]
    const mock = await startOpenAiMock(() => {
      const call = takeCall()
      return call ? mcpCallIn(name, call.server, call.tool, call.args) : DONE
    })
    const command = {
      codex: [process.execPath, bin, 'exec', '--skip-git-repo-check', '-'],
      copilot: [process.execPath, bin, '--allow-all-tools'],
      opencode: [bin, 'run', '--title=task'],
    }[name]
    // With its default of 128,000, Copilot CLI alone sends no request for the real catalog.
    const env = {
      ...prepareOpenAiClient(name, { bin, sandbox, mock }, servers),
      COPILOT_PROVIDER_MAX_PROMPT_TOKENS: '1000000',
    }
    return { mock, env, command, gateway: 'sluice_run' }
  }
