// A loopback stand-in for the Gemini API, enough to drive the real Gemini CLI.
// It counts a token as four characters and, unlike the real API, does not check tool schemas.
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { bins } from './bins.js'
import type { Sandbox } from './sandbox.js'

export interface GeminiPart {
  text?: string
  functionCall?: { name: string; args: object }
  functionResponse?: { name: string; response: Record<string, unknown> }
}

/** What the model does with one request. `parts` is for parallel calls and empty answers. */
export type GeminiTurn =
  | { text: string }
  | { call: string; args?: object }
  | { parts: GeminiPart[] }
  | { status: number; message?: string; details?: object[] }
  | { hang: true }

export interface GeminiRequest {
  model: string
  body: {
    contents: { role: string; parts: GeminiPart[] }[]
    systemInstruction?: { parts: GeminiPart[] }
    tools?: { functionDeclarations?: { name: string }[] }[]
  }
}

/** The last turn of a list repeats. */
export type GeminiScript = GeminiTurn[] | ((request: GeminiRequest, index: number) => GeminiTurn | Promise<GeminiTurn>)

export interface GeminiMock {
  url: string
  /** The requests that took a turn of the script, in order. The CLI's side calls get canned answers. */
  requests: GeminiRequest[]
  close(): Promise<void>
}

const STATUS_NAMES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
}
const SIDE_ANSWER = { complexity_reasoning: 'mock', complexity_score: 1, reasoning: 'mock', next_speaker: 'user' }

export async function startGeminiMock(script: GeminiScript): Promise<GeminiMock> {
  const requests: GeminiRequest[] = []
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming).catch(() => undefined)
    if (raw === undefined) return
    const [, model = '', method] = incoming.url?.match(/models\/([^:]+):(\w+)/) ?? []
    const tokens = Math.ceil(raw.length / 4)
    const answer = (parts: GeminiPart[]): object => ({
      candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP', index: 0 }],
      usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 10, totalTokenCount: tokens + 10 },
      modelVersion: model,
    })
    if (method === 'countTokens') return send(response, 200, { totalTokens: tokens })
    if (method === 'generateContent') return send(response, 200, answer([{ text: JSON.stringify(SIDE_ANSWER) }]))
    if (method !== 'streamGenerateContent') return fail(response, { status: 404, message: 'not mocked' })

    const request: GeminiRequest = { model, body: JSON.parse(raw) }
    const index = requests.push(request) - 1
    const turn = typeof script === 'function' ? await script(request, index) : (script[index] ?? script.at(-1))
    if (turn === undefined || 'hang' in turn) return
    if ('status' in turn) return fail(response, turn)
    const parts =
      'call' in turn
        ? [{ functionCall: { name: turn.call, args: turn.args ?? {} } }]
        : 'parts' in turn
          ? turn.parts
          : [turn]
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify(answer(parts))}\r\n\r\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  }
}

/** Logs the sandbox's user in to the mock with a made-up key, and returns the whole environment for a run. */
export function prepareGemini(sandbox: Sandbox, mock: GeminiMock, userSettings: object = {}): Record<string, string> {
  sandbox.write('home/.gemini/settings.json', {
    security: { auth: { selectedType: 'gemini-api-key' } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    ...userSettings,
  })
  return {
    ...sandbox.env,
    GEMINI_CLI_BIN: bins.gemini,
    GEMINI_API_KEY: 'made-up',
    GOOGLE_GEMINI_BASE_URL: mock.url,
    GEMINI_TELEMETRY_ENABLED: 'false',
  }
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

function fail(response: ServerResponse, turn: Extract<GeminiTurn, { status: number }>): void {
  const { status, message = 'mock error', details } = turn
  send(response, status, { error: { code: status, message, status: STATUS_NAMES[status] ?? 'INTERNAL', details } })
}
