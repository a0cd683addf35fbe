import { findProgram } from '@sluice-mcp/find-program'
import type { GeminiProgress } from '@sluice-mcp/gemini-bridge'
import { type Backend, SERVER_NAME } from '../backend.js'

export const gemini: Backend = {
  name: 'gemini',
  models: /^(?:gemini|gemma|flash|pro$)/,
  binVariable: 'GEMINI_CLI_BIN',
  enforcesBudget: false,
  isInstalled: (env) => findProgram('gemini', env) !== undefined,
  async run({ prompt, server, onTool, onUsage, maxBudgetUsd, ...options }): Promise<string> {
    const { GeminiError, runGemini } = await import('@sluice-mcp/gemini-bridge')
    const onProgress = (event: GeminiProgress): void => {
      if (event.type !== 'call' && event.type !== 'result') return
      const { id, tool, args, status, error = 'Gemini CLI refused the call.' } = event.call
      if (event.type === 'call') onTool({ type: 'call', id, name: tool, args })
      else onTool({ type: 'result', id, error: status === 'success' ? undefined : error })
    }
    const mcpServers = { [SERVER_NAME]: { ...server, timeout: options.timeoutMs } }
    try {
      const { answer, tokens } = await runGemini({ ...options, task: prompt, mcpServers, onProgress })
      onUsage({ tokens })
      return answer
    } catch (error) {
      if (error instanceof GeminiError) onUsage({ tokens: error.tokens })
      throw error
    }
  },
}
