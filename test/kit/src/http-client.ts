import { Agent, type IncomingHttpHeaders, request } from 'node:http'
import { text } from 'node:stream/consumers'
import type { WireResponse } from './wire-client.js'

export interface HttpResponse extends WireResponse {
  status: number
  headers: IncomingHttpHeaders
  /** Every message of the response, in order. */
  messages: { id?: unknown; method?: string; params?: Record<string, unknown> }[]
}

interface Options {
  capabilities?: object
  headers?: Record<string, string>
}

const clientInfo = { name: 'http-client', version: '1.0.0' }

/** An HTTP client of either generation without an SDK: it shows exactly what is on the wire, and costs little. */
export class HttpClient {
  session: string | undefined
  /** The id of the newest request. */
  lastId = 0
  readonly #agent = new Agent({ keepAlive: true })

  constructor(
    private readonly gateway: { url: string; token: string },
    readonly generation: '2025' | '2026',
    private readonly options: Options = {},
  ) {}

  /** Opens a session, or asks what the server is. */
  async open(): Promise<HttpResponse> {
    if (this.generation === '2026') return this.request('server/discover')
    const { capabilities = {} } = this.options
    const response = await this.request('initialize', { protocolVersion: '2025-11-25', capabilities, clientInfo })
    this.session = response.headers['mcp-session-id']?.toString()
    if (this.session) await this.send('POST', '{"jsonrpc":"2.0","method":"notifications/initialized"}')
    return response
  }

  /** Arguments may be given as JSON text. */
  call(name: string, args: object | string = {}, meta?: object): Promise<HttpResponse> {
    const json = typeof args === 'string' ? args : JSON.stringify(args)
    return this.request('tools/call', { name, _meta: meta }, `,"arguments":${json}`)
  }

  request(method: string, params: Record<string, unknown> = {}, moreParams = ''): Promise<HttpResponse> {
    const modern = this.generation === '2026'
    const envelope = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientInfo': clientInfo,
      'io.modelcontextprotocol/clientCapabilities': this.options.capabilities ?? {},
    }
    const json = JSON.stringify({ ...params, _meta: { ...(params._meta as object), ...(modern && envelope) } })
    const body = `{"jsonrpc":"2.0","id":${++this.lastId},"method":"${method}","params":${json.slice(0, -1)}${moreParams}}}`
    const name = params.name ?? params.uri
    const headers = {
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': method,
      ...(name ? { 'mcp-name': `${name}` } : {}),
    }
    return this.send('POST', body, modern ? headers : {})
  }

  /** Resolves when the response has ended. */
  send(method: string, body?: string, extra: Record<string, string> = {}): Promise<HttpResponse> {
    const headers = {
      authorization: `Bearer ${this.gateway.token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(this.session && { 'mcp-session-id': this.session }),
      ...this.options.headers,
      ...extra,
    }
    return new Promise((resolve, reject) => {
      request(this.gateway.url, { method, headers, agent: this.#agent }, (response) => {
        text(response)
          .then((received) => resolve({ status: response.statusCode ?? 0, ...read(received, response.headers) }))
          .catch(reject)
      })
        .on('error', reject)
        .end(body)
    })
  }

  /** Drops its connections, and leaves its session open. */
  close(): void {
    this.#agent.destroy()
  }
}

function read(body: string, headers: IncomingHttpHeaders): Omit<HttpResponse, 'status'> {
  const events = (): string[] =>
    body.split(/[\r\n]/).flatMap((line) => (line.startsWith('data: ') ? line.slice(6) : []))
  const type = headers['content-type']
  const lines = type === 'text/event-stream' ? events() : type === 'application/json' ? [body] : []
  const messages = lines.map((line) => JSON.parse(line))
  const { result, error } = messages.at(-1) ?? {}
  return { headers, messages, line: lines.at(-1) ?? body, result, error }
}
