import type { OpenAiCall, OpenAiMock } from './mock-openai.js'
import { codexConfig, copilotEnv, OPENCODE_ENV, type OpenAiClients, opencodeConfig } from './openai-clients.js'
import type { Sandbox } from './sandbox.js'

export type OpenAiClientName = keyof OpenAiClients

/** Sets one of these CLIs up as its user would have: on the mock, and with these stdio servers. Gives its variables. */
export function prepareOpenAiClient(
  name: OpenAiClientName,
  { bin, sandbox, mock }: { bin: string; sandbox: Sandbox; mock: OpenAiMock },
  servers: Record<string, { command: string; args: string[]; env?: Record<string, string> }> = {},
): Record<string, string> {
  const entries = Object.entries(servers)
  if (name === 'codex') {
    const tables = entries.flatMap(([server, { command, args, env = {} }]) => [
      `[mcp_servers.${JSON.stringify(server)}]`,
      `command = ${JSON.stringify(command)}`,
      `args = ${JSON.stringify(args)}`,
      'required = true',
      'default_tools_approval_mode = "approve"',
      ...Object.entries(env).map(([key, value]) => `env.${key} = ${JSON.stringify(value)}`),
    ])
    sandbox.write('home/.codex/config.toml', [codexConfig(mock), ...tables].join('\n'))
    return { CODEX_BIN: bin }
  }
  if (name === 'copilot') {
    const mcpServers = entries.map(([server, entry]) => [server, { type: 'local', tools: ['*'], ...entry }])
    sandbox.write('home/.copilot/mcp-config.json', { mcpServers: Object.fromEntries(mcpServers) })
    return { ...copilotEnv(mock), COPILOT_CLI_BIN: bin }
  }
  const mcp = entries.map(([server, { command, args, env }]) => [
    server,
    { type: 'local', command: [command, ...args], environment: env },
  ])
  sandbox.write('home/.config/opencode/opencode.json', { ...opencodeConfig(mock), mcp: Object.fromEntries(mcp) })
  return { ...OPENCODE_ENV, OPENCODE_BIN: bin }
}

/** A call of a server's tool, as this CLI's model spells it. */
export function mcpCallIn(name: OpenAiClientName, server: string, tool: string, args: object): OpenAiCall {
  if (name === 'codex') return { call: tool, namespace: `mcp__${server}`, args }
  return { call: `${server}${name === 'copilot' ? '-' : '_'}${tool}`, args }
}
