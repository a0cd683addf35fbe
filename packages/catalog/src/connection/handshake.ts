import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Client,
  PROTOCOL_VERSION_META_KEY,
  SdkError,
  SdkErrorCode,
  type Transport,
} from '@modelcontextprotocol/client'
import type { JsonObject, Message } from '@sluice-mcp/wire'
import { CLIENT_NAME } from '@sluice-mcp/wire'
import manifest from '../../package.json' with { type: 'json' }
import {
  type Generation,
  type LocalServer,
  type RemoteServer,
  type ResolvedServer,
  startTimeoutOf,
} from '../resolved-server.js'
import { ChildTransport } from '../stdio/child-transport.js'
import { failure, refusedGeneration } from './failure.js'

const CLIENT_INFO = { name: CLIENT_NAME, version: manifest.version }

interface ServerMessages {
  request(request: Message, signal: AbortSignal): Promise<JsonObject>
  notification(notification: Message): void
}

export interface Handshake {
  client: Client
  transport: Transport
  /** The `_meta` that every message needs from 2026-07-28 on. */
  envelope: JsonObject | undefined
}

/** One way to try a server. */
export interface Route {
  generation: Generation
  transport(): Transport
}

/**
 * Connects in the generation that worked last time. With none remembered, a local server gets `initialize` first:
 * some exit or hang on any other first message, while one that speaks only 2026-07-28 refuses it cleanly.
 */
export async function handshake(
  server: ResolvedServer,
  remembered: Generation | undefined,
  messages: ServerMessages,
  signal: AbortSignal,
  /** A local server's process, started already. */
  launched?: Transport,
): Promise<Handshake> {
  const { launch, entry } = server
  const first = entry.protocol ?? remembered ?? (launch.type === 'stdio' ? '2025' : '2026')
  const second = first === '2025' ? '2026' : '2025'
  const connect = (route: Route): Promise<Handshake> => attempt(server, route, messages, signal)
  if (!launched) {
    const { connectRemote } = await import('./remote-routes.js')
    return connectRemote(server as RemoteServer, [first, second], connect)
  }
  try {
    return await connect({ generation: first, transport: () => launched })
  } catch (error) {
    if (!refusedGeneration(error) || signal.aborted) throw error
    const transport = (): Transport => new ChildTransport(server as LocalServer)
    return connect({ generation: second, transport }).catch(() => Promise.reject(error))
  }
}

async function attempt(
  server: ResolvedServer,
  route: Route,
  messages: ServerMessages,
  signal: AbortSignal,
): Promise<Handshake> {
  const { capabilities } = server
  const { generation } = route
  const transport = route.transport()
  const client = new Client(CLIENT_INFO, {
    capabilities: capabilities as object,
    versionNegotiation: { mode: generation === '2026' ? 'auto' : 'legacy' },
  })
  client.fallbackRequestHandler = ({ method, params }, { mcpReq }) =>
    messages.request({ method, params }, mcpReq.signal)
  client.fallbackNotificationHandler = async ({ method, params }) => messages.notification({ method, params })

  const timeout = startTimeoutOf(server)
  const close = (): void => void transport.close().catch(() => {})
  signal.addEventListener('abort', close)
  try {
    signal.throwIfAborted()
    await client.connect(transport, { timeout, signal })
    const envelope = {
      [PROTOCOL_VERSION_META_KEY]: client.getNegotiatedProtocolVersion(),
      [CLIENT_INFO_META_KEY]: CLIENT_INFO,
      [CLIENT_CAPABILITIES_META_KEY]: capabilities,
    }
    return { client, transport, envelope: client.getProtocolEra() === 'modern' ? envelope : undefined }
  } catch (cause) {
    const timedOut = cause instanceof SdkError && cause.code === SdkErrorCode.RequestTimeout
    const error = failure(server, transport, 'UNREACHABLE', timedOut ? `it did not answer in ${timeout} ms` : cause)
    await transport.close().catch(() => {})
    throw error
  } finally {
    signal.removeEventListener('abort', close)
  }
}
