import { encodeMessage, type WireMessage } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { startTimeoutOf } from '../resolved-server.js'
import { endsWithin } from '../waiting.js'
import { isEventStream, readEvents } from './bodies.js'
import { RemoteTransport } from './remote-transport.js'

/** The HTTP+SSE transport of 2024-11-05. The session is one stream, on which every answer comes, and ends with it. */
export class SseTransport extends RemoteTransport {
  #address: URL | undefined

  protected get hasSession(): boolean {
    return true
  }

  async start(): Promise<void> {
    const timeout = startTimeoutOf(this.server)
    const named = this.#open()
    if (!(await endsWithin(named, timeout))) throw new Error(`it did not answer in ${timeout} ms`)
    this.#address = new URL(await named, this.http.url)
    if (this.#address.origin !== this.http.url.origin) {
      throw new CatalogError('UNREACHABLE', `it wants its messages at another origin, ${this.#address.origin}`)
    }
  }

  protected async post(message: WireMessage, { signal }: AbortController): Promise<void> {
    const headers = {
      'content-type': 'application/json',
      ...(this.version && { 'mcp-protocol-version': this.version }),
    }
    const body = encodeMessage(message).join('')
    const response = await this.http.request({ method: 'POST', headers, body, signal }, this.#address)
    if (response.statusCode >= 300) return this.failed(message, response)
    void response.body.dump()
  }

  async #open(): Promise<string> {
    const response = await this.http.request({ method: 'GET', headers: { accept: 'text/event-stream' } })
    if (!isEventStream(response)) throw this.http.unanswered(response, await this.http.errorText(response))
    const deliver = (message: WireMessage): void => this.deliver(message)
    return new Promise((endpoint, reject) => {
      void readEvents(response, { message: deliver, oversized: deliver, endpoint }, this.maxBytes).then(() => {
        reject(new Error('it closed the stream'))
        this.expire()
      })
    })
  }
}
