// The streams on which a server speaks unasked. Proxies cut them and servers restart, so they are opened again.
import type { JsonObject, WireMessage } from '@sluice-mcp/wire'
import { isEventStream, type Position, readEvents } from './bodies.js'
import type { HttpResponse } from './network.js'
import { Reopening } from './reopening.js'

export interface Listener {
  deliver(message: WireMessage): void
  maxBytes: number
  closing: AbortSignal
}

/** The 2025 stream, which not every server has. Resolves with true if it finds that the session has ended. */
export async function hearServer(
  open: (position: Position) => Promise<HttpResponse>,
  { deliver, maxBytes, closing }: Listener,
): Promise<boolean> {
  const reopening = new Reopening()
  let opened = false
  do {
    const response = await open(reopening.position).catch(() => undefined)
    if (response && isEventStream(response)) {
      opened = true
      await readEvents(response, { message: deliver }, maxBytes, reopening.position)
    } else if (response) {
      void response.body.dump()
      const { statusCode: status } = response
      // With 409 the server has not yet seen the last stream end.
      if (status < 500 && status !== 409 && status !== 429) return opened && status === 404
    }
  } while (await reopening.pause(closing))
  return false
}

/** A 2026-07-28 subscription. Asking for it again runs nothing on the server. */
export async function keepListening(
  request: WireMessage,
  first: HttpResponse,
  open: () => Promise<HttpResponse>,
  cancelled: AbortSignal,
  { deliver, maxBytes, closing }: Listener,
): Promise<void> {
  const wanted = request.params?.notifications as JsonObject
  const lists = ['tools', 'prompts', 'resources'].filter((list) => wanted[`${list}ListChanged`])
  // A server that shuts down ends the subscription with a result or a cancellation. It is still wanted.
  const message = (heard: WireMessage): void => {
    if (!heard.result && heard.method !== 'notifications/cancelled') deliver(heard)
  }
  const reopening = new Reopening()
  await readEvents(first, { message }, maxBytes)
  while (await reopening.pause(cancelled, closing)) {
    const response = await open().catch(() => undefined)
    if (response && isEventStream(response)) {
      // What changed in the gap was not announced.
      for (const list of lists) deliver({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` })
      await readEvents(response, { message }, maxBytes)
    } else void response?.body.dump()
  }
}
