import type { IncomingMessage } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import { createMcpHandler, type ServerNotifier, type Transport } from '@modelcontextprotocol/server'
import { isObject, type Message, type WireMessage } from '@sluice-mcp/wire'
import { ClientEvents } from '../serve/client-events.js'
import { GatewayServer } from '../serve/gateway-server.js'
import type { ServedClient } from '../serve/served-client.js'
import { listenedResources } from '../stdio/open-subscriptions.js'
import { checkingParamHeaders } from './param-headers.js'
import type { Reply } from './reply.js'

/** Writes results and notifications itself, to keep their digits. Errors go through the SDK, which picks their status. */
class OneRequestServer extends GatewayServer {
  constructor(
    served: Omit<ServedClient, 'generation'>,
    private readonly reply: Reply,
  ) {
    super({ ...served, generation: '2026' })
  }

  override async connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport)
    transport.send = async (message, options) =>
      'error' in message ? send(message, options) : this.reply.send(message as WireMessage)
    await super.connect(transport)
    // Closing the connection is how a client of this revision cancels.
    this.reply.onClose(() => void transport.close())
  }
}

/** Answers one 2026-07-28 request. The SDK checks its headers and envelope, and refuses what is not JSON-RPC. */
export async function serveStateless(
  served: Omit<ServedClient, 'generation'>,
  request: IncomingMessage,
  body: unknown,
  reply: Reply,
): Promise<void> {
  const message = (isObject(body) ? body : {}) as unknown as WireMessage
  const handler = createMcpHandler(
    () => checkingParamHeaders(new OneRequestServer(served, reply), served.caller, message),
    { legacy: 'reject' },
  )
  if (message.method === 'subscriptions/listen') {
    const events = new ClientEvents(served.caller, (notification) => publish(handler.notify, notification))
    reply.onClose(() => events.close())
    // Before the acknowledgement, so that no update after it is missed.
    if (reply.isOpen) await Promise.allSettled(listenedResources(message).map((uri) => events.subscribe(uri)))
  } else {
    reply.expect(1)
  }
  const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)])
  const asked = new Request('http://localhost/mcp', { method: 'POST', headers })
  await passOn(await handler.fetch(asked, { parsedBody: body }), reply)
}

async function passOn(answer: Response, reply: Reply): Promise<void> {
  const { response } = reply
  if (!reply.isOpen) return answer.body?.cancel()
  if (!answer.body) return void response.writeHead(answer.status).end()
  if (answer.headers.get('content-type') !== 'text/event-stream') {
    return reply.send((await answer.json()) as WireMessage, answer.status)
  }
  response.writeHead(answer.status, Object.fromEntries(answer.headers))
  await pipeline(Readable.fromWeb(answer.body as ReadableStream), response).catch(() => {}) // The client has left.
}

function publish(notify: ServerNotifier, { method, params }: Message): void {
  if (method === 'notifications/tools/list_changed') notify.toolsChanged()
  else if (method === 'notifications/prompts/list_changed') notify.promptsChanged()
  else if (method === 'notifications/resources/list_changed') notify.resourcesChanged()
  else notify.resourceUpdated(String(params?.uri))
}
