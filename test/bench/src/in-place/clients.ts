// The real clients, each on a mock of its model's API, behind one face.
import {
  anthropicEnv,
  bins,
  codexConfig,
  installOpenAiClients,
  prepareGemini,
  type Sandbox,
  type ServerEntry,
  startAnthropicMock,
  startGeminiMock,
  startOpenAiMock,
} from '@sluice-mcp/test-kit'

export type Servers = Record<string, ServerEntry>

export interface ToolCall {
  server: string
  tool: string
  args: Record<string, unknown>
}

/** Gets each request to the model. Gives the call that the model makes, or nothing to end the conversation. */
export type Model = (request: object) => Promise<ToolCall | undefined>

export interface Launch {
  command: string
  args: string[]
  env: Record<string, string>
  /** What makes the client wait for all its servers before its first request, where it would go on without the slow ones. */
  toWait?: { args?: string[]; env?: Record<string, string> }
  closeMock(): unknown
}

export interface Client {
  title: string
  /** As `sluice init --client` takes it. */
  id: string
  /** Writes the user's config with these servers. Gives the command that holds one conversation. */
  setUp(sandbox: Sandbox, servers: Servers, model: Model): Promise<Launch>
}

const PROMPT = 'Hello.'
const DONE = { text: 'Done.' }

const claudeCode: Client = {
  title: 'Claude Code',
  id: 'claude-code',
  async setUp(sandbox, mcpServers, model) {
    const mock = await startAnthropicMock(async (body) => {
      // One without tools only asks for the session's title.
      const call = body.tools?.length ? await model(body) : undefined
      return call ? { tool: `mcp__${call.server}__${call.tool}`, input: call.args } : DONE
    })
    sandbox.write('home/.claude/.claude.json', { mcpServers })
    const allowed = Object.keys(mcpServers).map((name) => `mcp__${name}`)
    sandbox.write('home/.claude/settings.json', { permissions: { allow: allowed } })
    const { CLAUDE_CODE_MCP_STARTUP_WAIT_MS = '', ...mockEnv } = anthropicEnv(mock)
    // With Anthropic's own address it defers tools by default. With another it has to be told.
    const env = { ...sandbox.env, ...mockEnv, ENABLE_TOOL_SEARCH: 'true' }
    const toWait = { env: { CLAUDE_CODE_MCP_STARTUP_WAIT_MS } }
    return { command: bins.claude, args: ['--print', PROMPT], env, toWait, closeMock: mock.close }
  },
}

const geminiCli: Client = {
  title: 'Gemini CLI',
  id: 'gemini',
  async setUp(sandbox, mcpServers, model) {
    const mock = await startGeminiMock(async ({ body }) => {
      const call = await model(body)
      return call ? { call: `mcp_${call.server}_${call.tool}`, args: call.args } : DONE
    })
    const env = { ...prepareGemini(sandbox, mock, { mcpServers }), GEMINI_CLI_TRUST_WORKSPACE: 'true' }
    const args = [bins.gemini, '--yolo', '--model', 'gemini-2.5-flash', '--prompt', PROMPT]
    return { command: process.execPath, args, env, closeMock: mock.close }
  },
}

const codex: Client = {
  title: 'Codex',
  id: 'codex',
  async setUp(sandbox, servers, model) {
    const mock = await startOpenAiMock(async ({ body }) => {
      const call = await model(body)
      const name = call && `mcp__${call.server}__${call.tool}`.replaceAll('-', '_')
      return call ? { code: `text(await tools.${name}(${JSON.stringify(call.args)}))` } : DONE
    })
    const tables = Object.entries(servers).map(([name, entry]) => codexTable(name, entry))
    sandbox.write('home/.codex/config.toml', [codexConfig(mock), ...tables].join('\n'))
    const args = [(await installOpenAiClients()).codex, 'exec', '--skip-git-repo-check', PROMPT]
    const toWait = { args: Object.keys(servers).flatMap((name) => ['-c', `mcp_servers.${name}.required=true`]) }
    return { command: process.execPath, args, env: sandbox.env, toWait, closeMock: mock.close }
  },
}

function codexTable(name: string, { command, args, env = {} }: ServerEntry): string {
  const variables = Object.entries(env).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
  return `[mcp_servers.${name}]
command = ${JSON.stringify(command)}
args = ${JSON.stringify(args)}
env = { ${variables.join(', ')} }
startup_timeout_sec = 60
default_tools_approval_mode = "approve"
`
}

export const CLIENTS = [claudeCode, codex, geminiCli]
