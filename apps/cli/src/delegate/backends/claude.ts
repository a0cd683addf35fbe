import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { SessionEvent } from '@sluice-mcp/claude-process'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { CliError } from '../../error.js'
import { type Backend, SERVER_NAME } from '../backend.js'

export const claude: Backend = {
  name: 'claude',
  models: /claude|^(?:haiku|sonnet|opus|fable)/,
  async run({ prompt, server, onTool, env, ...options }): Promise<string> {
    const { runOnce } = await import('@sluice-mcp/claude-process')
    // An empty folder, so that nothing of the project is read or run.
    const cwd = join(sluiceFolders().state, 'delegate')
    await mkdir(cwd, { recursive: true, mode: 0o700 })
    const onEvent = (event: SessionEvent): void => {
      if (event.type === 'tool_call') {
        onTool({ type: 'call', id: event.id, name: event.name.replace(`mcp__${SERVER_NAME}__`, ''), args: event.input })
      } else if (event.type === 'tool_result') {
        onTool({ type: 'result', id: event.id, error: event.isError ? event.preview : undefined })
      }
    }
    const { outcome, text, failedServers } = await runOnce(prompt, {
      ...options,
      cwd,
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
    if (failedServers.length > 0) throw new CliError('FAILED', 'Claude Code could not reach the gateway.')
    if (outcome === 'success' || outcome === 'denied') return text
    throw new CliError('FAILED', text || 'Claude Code was interrupted.')
  },
}
