import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/server'
import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import type { Reply } from './reply.js'

/** One 2025 session: what belongs to a request goes out on that request's response, the rest on the GET stream. */
export class SessionTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  readonly #unanswered = new Map<unknown, Reply>()
  #stream: Reply | undefined
  #closed = false

  /** Many clients never end their session, and only close its stream. */
  get hasLeft(): boolean {
    return this.#closed || this.#stream?.isOpen === false
  }

  async start(): Promise<void> {}

  post(messages: WireMessage[], reply: Reply): void {
    const ids = messages.flatMap(({ id, method }) => (method === undefined || id === undefined ? [] : [id]))
    if (ids.some((id) => this.#unanswered.has(id)) || new Set(ids).size < ids.length) {
      reply.refuse({
        status: 400,
        code: RPC_CODES.invalidRequest,
        message: 'A request with this id is still under way.',
      })
      return
    }
    for (const id of ids) this.#unanswered.set(id, reply)
    if (ids.length > 0) reply.expect(ids.length)
    else reply.response.writeHead(202).end()
    for (const message of messages) {
      // A cancelled request gets no answer, which would hold its connection for ever.
      if (message.method === 'notifications/cancelled') this.#take(message.params?.requestId)?.forgoAnswer()
      this.onmessage?.(message as JSONRPCMessage)
    }
  }

  /** The newest stream wins: the client may know before the gateway that the last one is dead. */
  listen(reply: Reply): void {
    this.#stream?.end()
    this.#stream = reply
    reply.expect(Number.POSITIVE_INFINITY)
  }

  async send(sent: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const message = sent as WireMessage
    if (message.method === undefined) return this.#take(message.id)?.send(message)
    const reply = [this.#unanswered.get(options?.relatedRequestId), this.#stream].find((way) => way?.isOpen)
    if (!reply) throw new Error('The client is not connected.')
    reply.send(message)
  }

  async close(): Promise<void> {
    this.#closed = true
    const error = {
      code: RPC_CODES.transportError,
      message: 'The session has ended. The call may or may not have run.',
    }
    for (const [id, reply] of this.#unanswered) reply.send({ jsonrpc: '2.0', id: id as string, error })
    this.#unanswered.clear()
    this.#stream?.end()
    this.onclose?.()
  }

  #take(id: unknown): Reply | undefined {
    const reply = this.#unanswered.get(id)
    this.#unanswered.delete(id)
    return reply
  }
}
