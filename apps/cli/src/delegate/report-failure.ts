import type { ExtraTool } from '@sluice-mcp/gateway-mcp'
import { isObject } from '@sluice-mcp/wire'

export const REPORT_FAILURE = 'report_failure'

/** The tool with which a delegate says that the task is not done. The call counts however it is formed. */
export const reportFailureTool = (onFailure: (reason: string) => void): ExtraTool => ({
  name: REPORT_FAILURE,
  definition: {
    name: REPORT_FAILURE,
    description: 'Say that the task, or a part of it, could not be done.',
    inputSchema: { type: 'object', properties: { reason: { type: 'string' } }, required: ['reason'] },
    annotations: { readOnlyHint: true },
  },
  async run(args) {
    const reason = isObject(args) ? args.reason : undefined
    onFailure((typeof reason === 'string' && reason.trim()) || 'It gave no reason.')
    return { content: [{ type: 'text', text: 'Reported.' }] }
  },
})
