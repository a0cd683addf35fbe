import { RESULT_HOOK_TOOL } from '@sluice-mcp/wire'
import * as z from 'zod'
import { GatewayError } from '../error.js'
import { errorResult } from '../serve/answer-call.js'
import { SERVER_INFO } from '../serve/identity.js'
import { request } from '../serve/requests.js'
import type { RequestHandler, Service } from '../serve/service.js'
import { textResult } from '../tools/base-tool.js'
import { readResult } from '../tools/read-result.js'

const listTools = request(z.object({}), async () => ({ tools: [readResult.definition] }))

const callTool = request(
  z.object({ name: z.string(), arguments: z.unknown().optional() }),
  async (params, caller, context) => {
    if (params.name === RESULT_HOOK_TOOL) {
      return (await import('../result-hook/answer-hook.js')).answerHook(params.arguments, caller)
    }
    if (params.name !== readResult.name) throw new GatewayError('UNKNOWN_NAME', `Unknown tool ${params.name}.`)
    try {
      return await readResult.run(params.arguments, caller, context)
    } catch (error) {
      return errorResult(error)
    }
  },
)

const handlers = new Map<string, RequestHandler>([
  ['tools/list', listTools],
  ['tools/call', callTool],
])

export const resultsService: Service = {
  serverInfo: SERVER_INFO,
  capabilities: { tools: {} },
  instructions: undefined,
  handlerFor: (method) => handlers.get(method),
}

const idleHandlers = new Map<string, RequestHandler>([
  ['tools/list', request(z.object({}), async () => ({ tools: [] }))],
  ['tools/call', request(z.object({ name: z.literal(RESULT_HOOK_TOOL) }), async () => textResult('{}'))],
])

/** The plugin's server where `sluice init` has set up the same: it lists no tool, and its hook changes nothing. */
export const idleService: Service = { ...resultsService, handlerFor: (method) => idleHandlers.get(method) }
