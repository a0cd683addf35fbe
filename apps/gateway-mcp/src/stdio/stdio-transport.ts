import type { Readable, Writable } from 'node:stream'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server'
import {
  decodeMessage,
  lineWriter,
  MAX_MESSAGE_BYTES,
  oversizedError,
  RPC_CODES,
  readLines,
  type WireMessage,
} from '@sluice-mcp/wire'
import { encodeForClient, MAX_UNREAD_BYTES } from '../serve/encode.js'

const DRAIN_MS = 1000
const PERISHABLE: unknown[] = ['notifications/progress', 'notifications/message']
const REPLAY_ID = 'sluice-replay'

/** The serving side of stdio. Unlike the SDK's transport it keeps every digit, and survives a huge line. */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  /** Resolves when the client is gone. */
  readonly closed: Promise<void>
  readonly #write: (pieces: string[]) => void
  readonly #unanswered = new Set<unknown>()
  #ended = false
  #onReplayed = (): void => {}
  #resolveClosed = (): void => {}

  constructor(
    input: Readable,
    private readonly output: Writable,
    /** Gets each message. The SDK gets only those that are then given to `deliver`. */
    private readonly receive: (message: WireMessage) => void,
  ) {
    this.#write = lineWriter(output)
    this.closed = new Promise((resolve) => {
      this.#resolveClosed = resolve
    })
    const oversized = (head: string, tail: string): void => this.write(oversizedError(head, tail, MAX_MESSAGE_BYTES))
    readLines(input, { line: (text) => this.#receive(text), oversized })
    // Someone who pipes requests in and closes the pipe still gets the quick answers.
    input.on('end', () => {
      this.#ended = true
      setTimeout(() => this.close(), this.#unanswered.size > 0 ? DRAIN_MS : 0)
    })
    for (const stream of [input, output]) stream.on('error', () => this.close())
  }

  async start(): Promise<void> {}

  deliver(message: WireMessage): void {
    this.onmessage?.(message as JSONRPCMessage)
  }

  /** Tells the SDK of a request that has been answered already. */
  replay(request: WireMessage): Promise<void> {
    return new Promise((resolve) => {
      this.#onReplayed = resolve
      this.deliver({ ...request, id: REPLAY_ID })
    })
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ('id' in message && message.id === REPLAY_ID) this.#onReplayed()
    else this.write(message as WireMessage)
  }

  write(message: WireMessage): void {
    // Progress and logs would pile up without end for a client that has stopped reading.
    if (PERISHABLE.includes(message.method) && this.output.writableLength > MAX_UNREAD_BYTES) return
    this.#write(encodeForClient(message))
    if (message.method !== undefined) return
    this.#unanswered.delete(message.id)
    if (this.#ended && this.#unanswered.size === 0) setImmediate(() => this.close())
  }

  async close(): Promise<void> {
    const { onclose } = this
    this.onclose = undefined
    onclose?.()
    this.#resolveClosed()
  }

  #receive(text: string): void {
    const message = decodeMessage(text)
    if (!message) {
      if (text.trim() !== '')
        this.write({ jsonrpc: '2.0', error: { code: RPC_CODES.parseError, message: 'Not a JSON-RPC message.' } })
      return
    }
    if (message.method === 'notifications/cancelled') this.#unanswered.delete(message.params?.requestId)
    else if (message.method !== undefined && message.id !== undefined) this.#unanswered.add(message.id)
    if (message.params === null) delete message.params // How some languages write "none".
    this.receive(message)
  }
}
