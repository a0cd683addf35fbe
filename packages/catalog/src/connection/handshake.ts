import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Client,
  PROTOCOL_VERSION_META_KEY,
  SdkError,
  SdkErrorCode,
  type Transport,
} from '@modelcontextprotocol/client'
import { CLIENT_NAME, type Generation, type JsonObject, type Message } from '@sluice-mcp/wire'
import manifest from '../../package.json' with { type: 'json' }
import type { CatalogError } from '../error.js'
import { isRemote, type LocalServer, type ResolvedServer, startTimeoutOf } from '../resolved-server.js'
import { ChildTransport } from '../stdio/child-transport.js'
import { failure } from './failure.js'
import { isWorthAnotherRoute, mostTelling, type Route, routesTo, timeLimitsOf } from './routes.js'
import { mendIntroduction } from './slips.js'

const CLIENT_INFO = { name: CLIENT_NAME, version: manifest.version }

interface ServerMessages {
  request(request: Message, signal: AbortSignal): Promise<JsonObject>
  notification(notification: Message): void
  /** The server broke the protocol in a way that may leave a request waiting. */
  warning?(problem: string): void
  /** A handshake begins. For a local server, with this process. */
  attempt?(route: Route, child: ChildTransport | undefined): void
}

type ServerTransport = Transport & { onwarning?: ServerMessages['warning'] }

export interface Handshake {
  client: Client
  transport: Transport
  /** The `_meta` that every message needs from 2026-07-28 on. */
  envelope: JsonObject | undefined
}

/** Tries the server's routes in turn, until one works or a failure shows that no other will. */
export async function handshake(
  server: ResolvedServer,
  remembered: Generation | undefined,
  messages: ServerMessages,
  signal: AbortSignal,
  /** A local server's process, started already. */
  launched?: Transport,
): Promise<Handshake> {
  const errors: CatalogError[] = []
  for (const [index, route] of routesTo(server, remembered).entries()) {
    const transport: ServerTransport = (index === 0 && launched) || (await createTransport(server, route))
    transport.onwarning = messages.warning
    messages.attempt?.(route, transport instanceof ChildTransport ? transport : undefined)
    try {
      return await attempt(server, route, transport, messages, signal)
    } catch (error) {
      if (signal.aborted) throw error
      if (!route.isGuess) errors.push(error as CatalogError)
      if (!isWorthAnotherRoute(route, error)) break
    }
  }
  throw mostTelling(server, errors)
}

async function createTransport(server: ResolvedServer, route: Route): Promise<Transport> {
  if (!isRemote(server)) return new ChildTransport(server as LocalServer)
  if (route.isLegacySse) return new (await import('../remote/sse-transport.js')).SseTransport(server)
  return new (await import('../remote/http-transport.js')).HttpTransport(server)
}

async function attempt(
  server: ResolvedServer,
  route: Route,
  transport: Transport,
  messages: ServerMessages,
  signal: AbortSignal,
): Promise<Handshake> {
  const { capabilities, inPlace } = server
  const clientInfo = { ...CLIENT_INFO, ...inPlace?.clientInfo }
  const { timeout, probeTimeout } = timeLimitsOf(route, startTimeoutOf(server))
  const mode = route.generation === '2026' ? 'auto' : 'legacy'
  const client = new Client(clientInfo, {
    capabilities: capabilities as object,
    versionNegotiation: { mode, probe: { timeoutMs: probeTimeout } },
  })
  // The SDK calls a handler that is there already before its own, which checks the result.
  transport.onmessage = (message) => {
    if ('result' in message && 'protocolVersion' in message.result) mendIntroduction(message.result)
  }
  client.fallbackRequestHandler = ({ method, params }, { mcpReq }) =>
    messages.request({ method, params }, mcpReq.signal)
  client.fallbackNotificationHandler = async ({ method, params }) => messages.notification({ method, params })

  const close = (): void => void transport.close().catch(() => {})
  signal.addEventListener('abort', close)
  try {
    signal.throwIfAborted()
    await client.connect(transport, { timeout, signal })
    const envelope = {
      [PROTOCOL_VERSION_META_KEY]: client.getNegotiatedProtocolVersion(),
      [CLIENT_INFO_META_KEY]: clientInfo,
      [CLIENT_CAPABILITIES_META_KEY]: capabilities,
    }
    return { client, transport, envelope: client.getProtocolEra() === 'modern' ? envelope : undefined }
  } catch (cause) {
    const timedOut = cause instanceof SdkError && cause.code === SdkErrorCode.RequestTimeout
    const waited = (timedOut && (cause.data as { timeout?: number } | undefined)?.timeout) || timeout
    const error = failure(server, transport, 'UNREACHABLE', timedOut ? `it did not answer in ${waited} ms` : cause)
    await transport.close().catch(() => {})
    throw error
  } finally {
    signal.removeEventListener('abort', close)
  }
}
