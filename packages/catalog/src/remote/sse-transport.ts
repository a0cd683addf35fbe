import { encodeMessage, type WireMessage } from '@sluice-mcp/wire'
import { AnswerMatcher } from '../answer-matcher.js'
import { CatalogError } from '../error.js'
import { startTimeoutOf } from '../resolved-server.js'
import { endsWithin } from '../waiting.js'
import { isEventStream, readEvents } from './bodies.js'
import type { HttpResponse } from './network.js'
import { answersProbe, RemoteTransport } from './remote-transport.js'

/** The HTTP+SSE transport of 2024-11-05. The session is one stream, on which every answer comes, and ends with it. */
export class SseTransport extends RemoteTransport {
  onwarning?: (problem: string) => void
  readonly #answers = new AnswerMatcher({
    deliver: (message) => this.deliver(message),
    warn: (problem) => this.onwarning?.(problem),
  })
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
    const forget = (error: unknown): never => {
      this.#answers.forget(message)
      throw error
    }
    this.#answers.sent(message)
    const response = await this.postOnly(message, signal).catch(forget)
    if (response.statusCode < 300) return void response.body.dump()
    this.#answers.forget(message)
    await this.failed(message, response)
  }

  protected postOnly(message: WireMessage, signal: AbortSignal): Promise<HttpResponse> {
    const headers = {
      'content-type': 'application/json',
      ...(this.version && { 'mcp-protocol-version': this.version }),
    }
    return this.http.request({ method: 'POST', headers, body: encodeMessage(message).join(''), signal }, this.#address)
  }

  async #open(): Promise<string> {
    const response = await this.http.request({ method: 'GET', headers: { accept: 'text/event-stream' } })
    if (!isEventStream(response)) throw this.http.unanswered(response, await this.http.errorText(response))
    const message = (heard: WireMessage): void => {
      if (!answersProbe(heard)) this.#answers.received(heard)
    }
    const unreadable = (error: WireMessage): void => this.#answers.answered(error)
    return new Promise((endpoint, reject) => {
      void readEvents(response, { message, unreadable, endpoint }, this.maxBytes).then(() => {
        reject(new Error('it closed the stream'))
        this.expire()
      })
    })
  }
}
