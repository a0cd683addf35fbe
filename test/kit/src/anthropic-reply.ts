import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { AnthropicStep } from './anthropic-script.js'

type Block =
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> }

interface Reply {
  id: string
  type: 'message'
  role: 'assistant'
  model: string
  content: Block[]
  stop_reason: string
  usage: { input_tokens: number; output_tokens: number }
}

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}
const EMPTY = { text: { text: '' }, thinking: { thinking: '', signature: '' }, tool_use: { input: {} } }

const newId = (prefix: string): string => prefix + randomUUID().replaceAll('-', '').slice(0, 24)

export function anthropicReply(step: AnthropicStep, model: string): Reply {
  const calls = step.tools ?? (step.tool ? [{ tool: step.tool, input: step.input }] : [])
  const content: Block[] = []
  if (step.thinking) content.push({ type: 'thinking', thinking: step.thinking, signature: 'mock' })
  for (const text of [step.text ?? (calls.length > 0 ? [] : 'ok')].flat()) content.push({ type: 'text', text })
  for (const { tool, input = {} } of calls) content.push({ type: 'tool_use', id: newId('toolu_'), name: tool, input })
  const usage = { input_tokens: 100, output_tokens: 10, ...step.usage }
  const stop_reason = step.stopReason ?? (calls.length > 0 ? 'tool_use' : 'end_turn')
  return { id: newId('msg_'), type: 'message', role: 'assistant', model, content, stop_reason, usage }
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json', 'request-id': newId('req_') })
  response.end(JSON.stringify(value))
}

export function sendFailure(response: ServerResponse, status: number): void {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message: `mock ${status}` }
  sendJson(response, status, { type: 'error', error })
}

function deltasOf(block: Block): object[] {
  if (block.type === 'text') return block.text.split(/(?<= )/).map((text) => ({ type: 'text_delta', text }))
  if (block.type === 'tool_use') return [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
  return [
    { type: 'thinking_delta', thinking: block.thinking },
    { type: 'signature_delta', signature: block.signature },
  ]
}

export async function streamReply(response: ServerResponse, reply: Reply, delay?: number): Promise<void> {
  const emit = (type: string, data: object): boolean =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const { content, stop_reason, usage } = reply
  response.writeHead(200, { 'content-type': 'text/event-stream', 'request-id': newId('req_') })
  emit('message_start', {
    message: { ...reply, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
  })
  for (const [index, block] of content.entries()) {
    emit('content_block_start', { index, content_block: { ...block, ...EMPTY[block.type] } })
    for (const delta of deltasOf(block)) {
      if (response.destroyed) return
      emit('content_block_delta', { index, delta })
      if (delay && block.type === 'text') await sleep(delay, undefined, { ref: false })
    }
    emit('content_block_stop', { index })
  }
  emit('message_delta', { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: usage.output_tokens } })
  emit('message_stop', {})
  response.end()
}
