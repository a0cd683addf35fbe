import { findClaude, runOnce, type SessionEvent } from '@sluice-mcp/claude-process'
import { CliError } from '../../error.js'
import { type Backend, SERVER_NAME } from '../backend.js'
import { privateFolder } from './private-folder.js'

const CHEAP_MODEL = 'haiku'

export const claude: Backend = {
  name: 'claude',
  models: /^[^/]*claude|^(?:haiku|sonnet|opus|fable)/,
  binVariable: 'CLAUDE_CODE_BIN',
  enforcesBudget: true,
  isInstalled(env): boolean {
    try {
      return Boolean(findClaude({ env }))
    } catch {
      return false
    }
  },
  async run({ prompt, server, model = CHEAP_MODEL, onTool, onUsage, env, ...options }): Promise<string> {
    const onEvent = (event: SessionEvent): void => {
      if (event.type === 'tool_call') {
        onTool({ type: 'call', id: event.id, name: event.name.replace(`mcp__${SERVER_NAME}__`, ''), args: event.input })
      } else if (event.type === 'tool_result') {
        onTool({ type: 'result', id: event.id, error: event.isError ? event.preview : undefined })
      }
    }
    const { outcome, text, failedServers, costUsd, usage } = await runOnce(prompt, {
      ...options,
      model,
      cwd: await privateFolder(),
      env: { ...env, ENABLE_TOOL_SEARCH: 'false' },
      tools: [],
      allowedTools: [`mcp__${SERVER_NAME}`],
      mcpServers: { [SERVER_NAME]: server },
      strictMcp: true,
      projectSettings: false,
      plainText: true,
      persist: false,
      maxRetries: 2,
      onEvent,
    })
    const input = usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens
    onUsage({ costUsd, tokens: { input, output: usage.outputTokens } })
    if (failedServers.length > 0) throw new CliError('FAILED', 'Claude Code could not reach the gateway.')
    if (outcome === 'success' || outcome === 'denied') return text
    throw new CliError('FAILED', text || 'Claude Code was interrupted.')
  },
}
