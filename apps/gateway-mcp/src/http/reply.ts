import type { ServerResponse } from 'node:http'
import { RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import { encodeForClient, MAX_UNREAD_BYTES } from '../serve/encode.js'

/** Well under the 60 s for which proxies, and the 300 s for which `fetch`, wait for the next byte. */
const HEARTBEAT_MS = 15_000

export interface Refusal {
  status: number
  message: string
  code?: number
  id?: WireMessage['id']
  headers?: Record<string, string>
}

/**
 * One HTTP response. A quick answer is plain JSON; it becomes an event stream as soon as there is more to say, or the
 * answer is slow. Unlike the SDK's transports it keeps every digit, and writes a large result without copying it.
 */
export class Reply {
  #heartbeat: NodeJS.Timeout | undefined
  #awaited = 0

  constructor(readonly response: ServerResponse) {}

  get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.destroyed
  }

  /** When it is complete, or the client has gone. */
  onClose(listener: () => void): void {
    if (this.response.closed) listener()
    else this.response.once('close', listener)
  }

  /** Stays open for this many answers. */
  expect(answers: number): void {
    this.#awaited = answers
    this.#heartbeat = setInterval(() => this.#event([': waiting']), HEARTBEAT_MS)
    this.onClose(() => clearInterval(this.#heartbeat))
    if (answers !== 1) this.#event([': open'])
  }

  /** `status` counts only while nothing has been sent. */
  send(message: WireMessage, status = 200): void {
    const isAnswer = message.method === undefined
    const pieces = encodeForClient(message)
    if (isAnswer && !this.response.headersSent) {
      this.json(status, pieces)
      return
    }
    if (!isAnswer && this.response.writableLength > MAX_UNREAD_BYTES) this.response.destroy()
    this.#event(['event: message\ndata: ', ...pieces.map(onOneLine)])
    if (isAnswer) this.forgoAnswer()
  }

  forgoAnswer(): void {
    if (--this.#awaited <= 0) this.end()
  }

  end(): void {
    if (!this.response.headersSent) this.#event([': closed'])
    this.response.end()
  }

  refuse({ status, message, code = RPC_CODES.transportError, id = null, headers = {} }: Refusal): void {
    if (!this.response.headersSent)
      for (const [name, value] of Object.entries(headers)) this.response.setHeader(name, value)
    this.send({ jsonrpc: '2.0', id, error: { code, message } }, status)
  }

  json(status: number, pieces: string[]): void {
    const length = pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0)
    this.response.writeHead(status, { 'content-type': 'application/json', 'content-length': length })
    for (const piece of pieces) this.response.write(piece)
    this.response.end()
  }

  #event(pieces: string[]): void {
    if (!this.isOpen) return
    if (!this.response.headersSent) {
      this.response.writeHead(200, {
        'content-type': 'text/event-stream',
        'cache-control': 'no-cache, no-transform',
        'x-accel-buffering': 'no',
      })
    }
    for (const piece of [...pieces, '\n\n']) this.response.write(piece)
  }
}

/** A result may leave as the text that it came as. A line break there is only spacing, but would end the event. */
const onOneLine = (json: string): string => json.replace(/[\r\n]/g, ' ')
