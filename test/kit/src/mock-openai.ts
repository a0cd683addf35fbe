// A loopback stand-in for OpenAI's Responses and Chat Completions APIs, enough to drive Codex, Copilot CLI and opencode.
import type { ServerResponse } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { sendJson } from './anthropic-reply.js'
import { listenOnLoopback } from './loopback-server.js'

export interface OpenAiCall {
  call: string
  namespace?: string
  args?: object
}

/** What the model does with one request. `code` is for Codex's code mode, and needs the Responses API. */
export type OpenAiTurn = { text: string } | OpenAiCall | { calls: OpenAiCall[] } | { code: string } | { status: number }

export interface OpenAiRequest {
  url: string
  body: {
    model: string
    stream?: boolean
    tools?: { name?: string; function?: { name: string } }[]
    /** The conversation, in the Responses API. */
    input?: { type?: string; output?: unknown }[]
    /** The conversation, in the Chat Completions API. */
    messages?: { role: string; content?: unknown }[]
  }
}

/** The last turn of a list repeats. */
export type OpenAiScript = OpenAiTurn[] | ((request: OpenAiRequest, index: number) => OpenAiTurn | Promise<OpenAiTurn>)

export interface OpenAiMock {
  /** Ends in `/v1`. */
  url: string
  requests: OpenAiRequest[]
  close(): Promise<void>
}

type Answer = Exclude<OpenAiTurn, { status: number }>

export async function startOpenAiMock(script: OpenAiScript): Promise<OpenAiMock> {
  const requests: OpenAiRequest[] = []
  const { origin, close } = await listenOnLoopback(async (incoming, response) => {
    const { url = '' } = incoming
    // A client that is killed in mid-request leaves no body.
    const text = await readText(incoming).catch(() => '')
    if (!text || !/\/(?:responses|completions)$/.test(url)) return sendJson(response, 404, {})

    const request: OpenAiRequest = { url, body: JSON.parse(text) }
    const index = requests.push(request) - 1
    const turn = typeof script === 'function' ? await script(request, index) : (script[index] ?? script.at(-1))
    if (turn === undefined) return sendJson(response, 500, { error: { message: 'the script is empty' } })
    if ('status' in turn) return sendJson(response, turn.status, { error: { message: `mock ${turn.status}` } })
    if (url.endsWith('/responses')) sendResponse(response, turn, index)
    else sendCompletion(response, turn, index, request.body)
  })
  return { url: `${origin}/v1`, requests, close }
}

/** The calls of one answer are made together. */
const callsIn = (turn: Answer): OpenAiCall[] => ('calls' in turn ? turn.calls : 'call' in turn ? [turn] : [])

function outputItems(turn: Answer, index: number): object[] {
  const id = `item_${index}`
  if ('text' in turn) {
    return [{ type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: turn.text }] }]
  }
  const call_id = `call_${index}`
  if ('code' in turn) return [{ type: 'custom_tool_call', id, call_id, name: 'exec', input: turn.code }]
  return callsIn(turn).map(({ call: name, namespace, args = {} }, at) => ({
    type: 'function_call',
    id: `${id}_${at}`,
    call_id: `${call_id}_${at}`,
    name,
    namespace,
    arguments: JSON.stringify(args),
  }))
}

function sendResponse(response: ServerResponse, turn: Answer, index: number): void {
  const id = `response_${index}`
  const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 }
  const events = [
    { type: 'response.created', response: { id } },
    ...outputItems(turn, index).map((item, at) => ({ type: 'response.output_item.done', output_index: at, item })),
    { type: 'response.completed', response: { id, usage } },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}

function chatMessage(turn: Answer, index: number): object {
  if ('text' in turn || 'code' in turn) return { role: 'assistant', content: 'text' in turn ? turn.text : turn.code }
  const tool_calls = callsIn(turn).map(({ call, args = {} }, at) => ({
    index: at,
    id: `call_${index}_${at}`,
    type: 'function',
    function: { name: call, arguments: JSON.stringify(args) },
  }))
  return { role: 'assistant', tool_calls }
}

function sendCompletion(
  response: ServerResponse,
  turn: Answer,
  index: number,
  { model, stream }: OpenAiRequest['body'],
): void {
  const message = chatMessage(turn, index)
  const finish_reason = callsIn(turn).length > 0 ? 'tool_calls' : 'stop'
  const head = { id: `completion_${index}`, created: 1, model }
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 }
  if (!stream) {
    const choices = [{ index: 0, message, finish_reason }]
    sendJson(response, 200, { ...head, object: 'chat.completion', choices, usage })
    return
  }
  const chunks = [
    { choices: [{ index: 0, delta: message }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }))
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end([...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''))
}
