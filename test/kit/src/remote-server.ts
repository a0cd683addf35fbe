import { randomUUID } from 'node:crypto'
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { type ListenOptions, type LoopbackServer, listenOnLoopback } from './loopback-server.js'

/** `sessions`, `json` (no streams) and `sse` are the 1.x SDK's. `2026` is the 2.x SDK's, and speaks nothing older. */
export type RemoteKind = 'sessions' | 'json' | 'sse' | '2026'

export interface SeenRequest {
  method: string | undefined
  url: string | undefined
  headers: IncomingHttpHeaders
  body: string
  message?: { id?: unknown; method?: string; params?: Record<string, unknown> }
}

export interface ToolCall {
  signal: AbortSignal
  progress(progress: number): Promise<void>
}

export interface RemoteSpec extends ListenOptions {
  kind: RemoteKind
  /** By name. Each returns the text of its result. */
  tools?: Record<string, (args: Record<string, unknown>, call: ToolCall) => unknown>
  schemas?: Record<string, object>
  /** Sees each request first, and returns something truthy if it has answered it. */
  intercept?(request: SeenRequest, response: ServerResponse): unknown
}

export interface RemoteServer extends LoopbackServer {
  url: string
  requests: SeenRequest[]
  /** The names of the tools that ran, in order. */
  ran: string[]
  /** Ends when the client ends them. Clear it, and they have expired. */
  sessions: Map<unknown, Session>
  toolsChanged(): void
}

interface Session {
  handle(request: IncomingMessage, response: ServerResponse, message: unknown): Promise<void>
  toolsChanged(): Promise<void>
}

interface Handlers {
  list(): { tools: never[] }
  call(params: CallParams, signal: AbortSignal, notify: (notification: never) => Promise<void>): Promise<never>
}

interface CallParams {
  name: string
  arguments?: Record<string, unknown>
  _meta?: { progressToken?: unknown }
}

const INFO = { name: 'remote', version: '1.0.0' }
const OPTIONS = { capabilities: { tools: { listChanged: true } } }

/** A server on a real SDK, in this process, on loopback. */
export async function startRemoteServer(spec: RemoteSpec): Promise<RemoteServer> {
  const { kind, tools = { echo: (args) => JSON.stringify(args) }, schemas = {} } = spec
  const [requests, ran, sessions] = [[] as SeenRequest[], [] as string[], new Map<unknown, Session>()]
  const handlers: Handlers = {
    list: () => ({
      tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object', ...schemas[name] } }) as never),
    }),
    async call({ name, arguments: args = {}, _meta }, signal, notify) {
      ran.push(name)
      const progress = (progress: number): Promise<void> =>
        notify({ method: 'notifications/progress', params: { progressToken: _meta?.progressToken, progress } } as never)
      return { content: [{ type: 'text', text: String(await tools[name]?.(args, { signal, progress })) }] } as never
    },
  }
  const stateless = kind === '2026' ? await statelessServer(handlers) : undefined

  const listening = await listenOnLoopback(async (request, response) => {
    const { method, url, headers } = request
    const body = await text(request)
    const seen: SeenRequest = { method, url, headers, body, message: body[0] === '{' ? JSON.parse(body) : undefined }
    requests.push(seen)
    if (await spec.intercept?.(seen, response)) return
    const id = headers['mcp-session-id'] ?? url?.split('sessionId=')[1]
    const opens = kind === 'sse' ? method === 'GET' : method === 'POST'
    const session = stateless ?? sessions.get(id)
    if (session) return session.handle(request, response, seen.message)
    if (id !== undefined || !opens) return void response.writeHead(404).end()
    const opened = await openSession(kind, handlers, sessions, response)
    if (kind !== 'sse') await opened.handle(request, response, seen.message)
  }, spec)

  const toolsChanged = (): void => {
    for (const session of stateless ? [stateless] : sessions.values()) void session.toolsChanged()
  }
  return { ...listening, url: `${listening.origin}/mcp`, requests, ran, sessions, toolsChanged }
}

async function statelessServer({ list, call }: Handlers): Promise<Session> {
  const { createMcpHandler, Server } = await import('@modelcontextprotocol/server')
  const { toNodeHandler } = await import('@modelcontextprotocol/node')
  const create = (): InstanceType<typeof Server> => {
    const server = new Server(INFO, OPTIONS)
    server.setRequestHandler('tools/list', list)
    server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => call(params, mcpReq.signal, mcpReq.notify))
    return server
  }
  const handler = createMcpHandler(create, { legacy: 'reject' })
  return { handle: toNodeHandler(handler), toolsChanged: async () => handler.notify.toolsChanged() }
}

async function openSession(
  kind: RemoteKind,
  { list, call }: Handlers,
  sessions: Map<unknown, Session>,
  response: ServerResponse,
): Promise<Session> {
  const { Server } = await import('@modelcontextprotocol/sdk/server/index.js')
  const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js')
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js')
  const { CallToolRequestSchema, ListToolsRequestSchema } = await import('@modelcontextprotocol/sdk/types.js')
  const server = new Server(INFO, OPTIONS)
  server.setRequestHandler(ListToolsRequestSchema, list)
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) =>
    call(params, extra.signal, extra.sendNotification),
  )
  const transport =
    kind === 'sse'
      ? new SSEServerTransport('/messages', response)
      : new StreamableHTTPServerTransport({
          sessionIdGenerator: randomUUID,
          enableJsonResponse: kind === 'json',
          onsessioninitialized: (id) => void sessions.set(id, session),
        })
  const session: Session = {
    handle: (...args) =>
      'handleRequest' in transport ? transport.handleRequest(...args) : transport.handlePostMessage(...args),
    toolsChanged: () => server.sendToolListChanged(),
  }
  if (kind === 'sse') sessions.set(transport.sessionId, session)
  server.onclose = () => void sessions.delete(transport.sessionId)
  await server.connect(transport)
  return session
}
