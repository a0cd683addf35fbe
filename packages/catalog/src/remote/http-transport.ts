import { encodeMessage, messageOf, oversizedError, type WireMessage } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { endsWithin } from '../waiting.js'
import { decodeMessages, isEventStream, type Position, readEvents, readText } from './bodies.js'
import { HeaderMirror } from './header-mirror.js'
import { type HttpResponse, headerOf } from './network.js'
import { isRequest, RemoteTransport } from './remote-transport.js'
import { Reopening } from './reopening.js'
import { hearServer, keepListening, type Listener } from './standing-streams.js'

const END_SESSION_MS = 2000
const LINGER_MS = 1000
const MAX_FRUITLESS_RESUMES = 3

/** Streamable HTTP, in both protocol generations. `send` settles when the request has its answer, or will get none. */
export class HttpTransport extends RemoteTransport {
  readonly hasPerRequestStream = true
  readonly #mirror = new HeaderMirror()
  #session: string | undefined

  protected get hasSession(): boolean {
    return this.#session !== undefined
  }

  async start(): Promise<void> {}

  protected async post(message: WireMessage, abort: AbortController): Promise<void> {
    const response = await this.postOnly(message, abort.signal)
    if (response.statusCode >= 300) return this.failed(message, response)
    if (message.method === 'initialize') this.#session = headerOf(response, 'mcp-session-id') || undefined
    if (!isRequest(message)) {
      void response.body.dump()
      if (message.method === 'notifications/initialized') void this.#hearServer()
    } else if (!isEventStream(response)) await this.#readAnswer(message, response)
    else if (message.method === 'subscriptions/listen') this.#keepListening(message, response, abort.signal)
    else await this.#readStream(message, response, abort)
  }

  protected override async endSession(): Promise<void> {
    if (!this.hasSession) return
    await endsWithin(this.http.request({ method: 'DELETE', headers: this.#headers() }), END_SESSION_MS)
  }

  #headers(): Record<string, string> {
    return {
      ...(this.version && { 'mcp-protocol-version': this.version }),
      ...(this.#session && { 'mcp-session-id': this.#session }),
    }
  }

  protected postOnly(message: WireMessage, signal: AbortSignal): Promise<HttpResponse> {
    const headers = {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...this.#headers(),
      ...this.#mirror.headersFor(message),
    }
    return this.http.request({ method: 'POST', headers, body: encodeMessage(message).join(''), signal })
  }

  #get({ lastEventId }: Position, signal: AbortSignal): Promise<HttpResponse> {
    const headers = {
      accept: 'text/event-stream',
      ...this.#headers(),
      ...(lastEventId && { 'last-event-id': lastEventId }),
    }
    return this.http.request({ method: 'GET', headers, signal })
  }

  /** Delivers a message, and says whether it answers the request. An error without an id can be for no other. */
  #take(request: WireMessage, message: WireMessage): boolean {
    const answers = message.method === undefined && String(message.id ?? request.id) === String(request.id)
    if (answers && this.is2026 && request.method === 'tools/list') this.#mirror.learn(message.result?.tools)
    this.deliver(answers ? { ...message, id: request.id } : message)
    return answers
  }

  async #readAnswer(request: WireMessage, response: HttpResponse): Promise<void> {
    const text = await readText(response, this.maxBytes).catch((cause: unknown) => {
      throw new CatalogError('NO_ANSWER', `the connection broke (${messageOf(cause)})`)
    })
    const messages = text === undefined ? [oversizedError('', '', this.maxBytes)] : decodeMessages(text)
    const answers = messages.filter((message) => this.#take(request, message))
    if (answers.length === 0) throw this.http.unanswered(response, text ?? '')
  }

  /** A 2025 stream that ends early is resumed if its events have ids. The request itself is not sent again. */
  async #readStream(request: WireMessage, first: HttpResponse, abort: AbortController): Promise<void> {
    let answered: NodeJS.Timeout | undefined
    const take = (message: WireMessage): void => {
      // The server should end the stream now, which leaves the connection free for the next request.
      if (this.#take(request, message)) answered ??= setTimeout(() => abort.abort(), LINGER_MS)
    }
    // A legacy SSE server may open its stream for a POST too, and will never answer on it.
    const handlers = { message: take, unreadable: take, endpoint: () => abort.abort() }
    const reopening = new Reopening(MAX_FRUITLESS_RESUMES)
    let response: HttpResponse | undefined = first
    let broken: Error | undefined
    while (!response || isEventStream(response)) {
      if (response) broken = await readEvents(response, handlers, this.maxBytes, reopening.position)
      if (answered) return clearTimeout(answered)
      if (this.is2026 || !reopening.position.lastEventId) break
      if (!response) reopening.failed()
      if (!(await reopening.pause(abort.signal, this.closing.signal))) break
      response = await this.#get(reopening.position, abort.signal).catch(() => undefined)
    }
    void response?.body.dump()
    const cause = { status: first.statusCode }
    const detail = broken ? ` (${broken.message})` : ''
    throw new CatalogError('NO_ANSWER', `it closed the stream without an answer${detail}`, { cause })
  }

  get #unasked(): Listener {
    const deliver = (message: WireMessage): void => this.deliver(message)
    return { deliver, maxBytes: this.maxBytes, closing: this.closing.signal }
  }

  async #hearServer(): Promise<void> {
    const sessionEnded = await hearServer((position) => this.#get(position, this.closing.signal), this.#unasked)
    if (sessionEnded) this.expire()
  }

  #keepListening(request: WireMessage, first: HttpResponse, signal: AbortSignal): void {
    void keepListening(request, first, () => this.postOnly(request, signal), signal, this.#unasked)
  }
}
