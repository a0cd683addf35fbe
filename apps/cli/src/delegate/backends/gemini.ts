import type { GeminiProgress } from '@sluice-mcp/gemini-bridge'
import { type Backend, SERVER_NAME } from '../backend.js'

export const gemini: Backend = {
  name: 'gemini',
  models: /^(?:gemini|gemma|flash|pro$)/,
  async run({ prompt, server, onTool, ...options }): Promise<string> {
    const { runGemini } = await import('@sluice-mcp/gemini-bridge')
    const onProgress = (event: GeminiProgress): void => {
      if (event.type !== 'call' && event.type !== 'result') return
      const { id, name, args, status, error = 'Gemini CLI refused the call.' } = event.call
      if (event.type === 'call') onTool({ type: 'call', id, name: name.replace(`mcp_${SERVER_NAME}_`, ''), args })
      else onTool({ type: 'result', id, error: status === 'success' ? undefined : error })
    }
    const mcpServers = { [SERVER_NAME]: { ...server, timeout: options.timeoutMs } }
    return (await runGemini({ ...options, task: prompt, mcpServers, onProgress })).answer
  },
}
