import type { Readable, Writable } from 'node:stream'
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/server'
import {
  decodeMessage,
  encodeMessage,
  lineWriter,
  MAX_MESSAGE_BYTES,
  messageOf,
  oversizedError,
  readLines,
  type WireMessage,
} from '@sluice-mcp/catalog'

const DRAIN_MS = 1000

/** The serving side of stdio. Unlike the SDK's transport it keeps every digit, and survives a huge line. */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  /** Resolves when the client is gone. */
  readonly closed: Promise<void>
  readonly #write: (pieces: string[]) => void
  readonly #unanswered = new Set<unknown>()
  #ended = false
  #resolveClosed = (): void => {}

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    /** Sees each message before the SDK does, and returns true to keep it from the SDK. */
    private readonly intercept: (message: WireMessage) => boolean,
  ) {
    this.#write = lineWriter(output)
    this.closed = new Promise((resolve) => {
      this.#resolveClosed = resolve
    })
  }

  async start(): Promise<void> {
    const oversized = (head: string, tail: string): void => this.write(oversizedError(head, tail, MAX_MESSAGE_BYTES))
    readLines(this.input, { line: (text) => this.#receive(text), oversized })
    // Someone who pipes requests in and closes the pipe still gets the quick answers.
    this.input.on('end', () => {
      this.#ended = true
      setTimeout(() => this.close(), this.#unanswered.size > 0 ? DRAIN_MS : 0)
    })
    for (const stream of [this.input, this.output]) stream.on('error', () => this.close())
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.write(message as WireMessage)
  }

  write(message: WireMessage): void {
    try {
      this.#write(encodeMessage(message))
    } catch (error) {
      if (message.method !== undefined) throw error
      const failure = { code: -32603, message: `The result cannot be written as JSON: ${messageOf(error)}` }
      this.#write(encodeMessage({ jsonrpc: '2.0', id: message.id, error: failure }))
    }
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
        this.write({ jsonrpc: '2.0', error: { code: -32700, message: 'Not a JSON-RPC message.' } })
      return
    }
    if (message.method === 'notifications/cancelled') this.#unanswered.delete(message.params?.requestId)
    else if (message.method !== undefined && message.id !== undefined) this.#unanswered.add(message.id)
    if (!this.intercept(message)) this.onmessage?.(message as JSONRPCMessage)
  }
}
