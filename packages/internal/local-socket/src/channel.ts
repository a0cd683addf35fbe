import type { Socket } from 'node:net'

export interface Frame<Message> {
  message: Message
  body: Buffer
}

const PREFIX_BYTES = 8
const MAX_MESSAGE_BYTES = 2 ** 26
const NOTHING = Buffer.alloc(0)

/** Messages over a socket. A frame is two lengths, a JSON message and a body of raw bytes. */
export class Channel<Message> {
  #chunks: Buffer[] = []
  #size = 0
  #wake = (): void => {}

  constructor(readonly socket: Socket) {
    socket.on('data', (chunk: Buffer) => {
      this.#chunks.push(chunk)
      this.#size += chunk.length
      this.#wake()
    })
    // An error is followed by `close`.
    socket.on('error', () => {}).on('close', () => this.#wake())
  }

  send(message: Message, body: Uint8Array = NOTHING): void {
    const head = Buffer.from(' '.repeat(PREFIX_BYTES) + JSON.stringify(message))
    head.writeUInt32BE(head.length - PREFIX_BYTES, 0)
    head.writeUInt32BE(body.length, 4)
    this.socket.write(head)
    if (body.length > 0) this.socket.write(body)
  }

  /** Gives nothing once the other side has left, or has sent something that is no frame. */
  async receive(): Promise<Frame<Message> | undefined> {
    try {
      const prefix = await this.#take(PREFIX_BYTES)
      const length = prefix.readUInt32BE(0)
      if (length > MAX_MESSAGE_BYTES) return undefined
      const message = JSON.parse((await this.#take(length)).toString())
      return { message: { ...message }, body: await this.#take(prefix.readUInt32BE(4)) }
    } catch {
      return undefined
    }
  }

  async #take(length: number): Promise<Buffer> {
    while (this.#size < length) {
      if (this.socket.destroyed) throw new Error('closed')
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    const all = this.#chunks.length === 1 ? (this.#chunks[0] as Buffer) : Buffer.concat(this.#chunks)
    this.#chunks = all.length > length ? [all.subarray(length)] : []
    this.#size -= length
    return all.subarray(0, length)
  }
}
