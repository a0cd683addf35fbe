// A loopback stand-in for the Anthropic Messages API, enough to run the real Claude Code CLI.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { anthropicReply, sendFailure, sendJson, streamReply } from './anthropic-reply.js'
import { type AnthropicBody, type AnthropicStep, pickStep } from './anthropic-script.js'

export interface AnthropicRequest {
  url: string
  headers: IncomingHttpHeaders
  body: AnthropicBody
}

export interface AnthropicMock {
  url: string
  /** Every call of the model so far. */
  requests: AnthropicRequest[]
  close(): void
}

/** Decides a step once the request is there, for steps that depend on what the model was shown. */
type ChooseStep = (body: AnthropicBody) => Promise<AnthropicStep>

/** Without `chooseStep` the prompt carries the script (see `script`), so any number of sessions can share one mock. */
export async function startAnthropicMock(chooseStep?: ChooseStep): Promise<AnthropicMock> {
  const requests: AnthropicRequest[] = []
  const failures = new Map<string, number>()

  async function answer(body: AnthropicBody, response: ServerResponse): Promise<void> {
    const { step, key } = chooseStep ? { step: await chooseStep(body), key: '' } : pickStep(body.messages)
    const failed = failures.get(key) ?? 0
    if (step.status && failed < (step.times ?? Infinity)) {
      failures.set(key, failed + 1)
      return sendFailure(response, step.status)
    }
    const reply = anthropicReply(step, body.model)
    return body.stream ? streamReply(response, reply, step.delay) : sendJson(response, 200, reply)
  }

  const server = createServer(async (request, response) => {
    const { url = '', headers } = request
    // A client that is killed in mid-request leaves no body.
    const text = await readText(request).catch(() => '')
    const path = url.split('?')[0]
    if (path === '/v1/messages/count_tokens') return sendJson(response, 200, { input_tokens: text.length >> 2 })
    if (path !== '/v1/messages' || !text) return sendFailure(response, 404)
    const body: AnthropicBody = JSON.parse(text)
    requests.push({ url, headers, body })
    await answer(body, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** The variables that point the real CLI at the mock, and at nothing else. */
export const anthropicEnv = (mock: Pick<AnthropicMock, 'url'>): Record<string, string> => ({
  ANTHROPIC_BASE_URL: mock.url,
  ANTHROPIC_API_KEY: 'sk-ant-made-up',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  // After 2 s it would go on without the servers that a busy machine has not started yet.
  CLAUDE_CODE_MCP_STARTUP_WAIT_MS: '60000',
})
