import { STATUS_CODES } from 'node:http'
import { CatalogError } from '../error.js'
import type { RemoteServer } from '../resolved-server.js'
import { endsWithin } from '../waiting.js'
import { readText } from './bodies.js'
import { Cookies } from './cookies.js'
import { type HttpRequest, type HttpResponse, headerOf, Network } from './network.js'
import { loginNeeded } from './oauth/challenge.js'
import { Credentials } from './oauth/credentials.js'

const MAX_REDIRECTS = 5
const ERROR_BYTES = 2 ** 20
const REASON_MS = 1000
const SHOWN_BODY = 300
// These turn a request away. After any other, such as a proxy's 502 or 504, it may have run.
const REFUSALS = [301, 302, 307, 308, 400, 401, 402, 403, 404, 405, 406, 407, 410, 411, 413, 414, 415, 421, 429, 431]

/** Requests to one server, with the entry's headers, its cookies and the user's token. None ever goes to another origin. */
export class HttpClient {
  readonly url: URL
  readonly #network: Network
  readonly #credentials: Credentials
  readonly #cookies = new Cookies()

  constructor(private readonly server: RemoteServer) {
    this.url = new URL(server.launch.url)
    this.#network = new Network(server.inherited)
    this.#credentials = new Credentials(server)
  }

  /** Throws if the server wants a login. A request that is turned away for its token is sent once more, with a new one. */
  async request(request: HttpRequest, url = this.url): Promise<HttpResponse> {
    const token = await this.#credentials.token()
    let response = await this.#follow(url, request, token)
    if (response.statusCode === 401 && token !== undefined) {
      void response.body.dump()
      const renewed = await this.#credentials.renew(token)
      if (renewed !== undefined) response = await this.#follow(url, request, renewed)
    }
    const { statusCode: status } = response
    const challenge = headerOf(response, 'www-authenticate')
    if (status !== 401 && !(status === 403 && challenge.includes('insufficient_scope'))) return response
    const reading = this.errorText(response)
    const text = (await endsWithin(reading, REASON_MS)) ? await reading : ''
    throw loginNeeded(this.server, { status, challenge }, this.#detail(response, text))
  }

  /** The start of a body that is no answer. */
  async errorText(response: HttpResponse): Promise<string> {
    return (await readText(response, ERROR_BYTES).catch(() => '')) ?? ''
  }

  /** The error for a response that is no answer. */
  unanswered(response: HttpResponse, text: string): CatalogError {
    const { statusCode: status } = response
    const detail = this.#detail(response, text)
    const wait = headerOf(response, 'retry-after').replace(/.+/, ' (Retry-After: $&)')
    const next = this.#redirectOf(response, this.url)
    const message = next
      ? `it redirects to ${next.origin}${next.pathname}. If you trust that address, make it the "url"`
      : `it answered HTTP ${status} ${STATUS_CODES[status] ?? ''}${wait}${detail}`
    return new CatalogError(REFUSALS.includes(status) ? 'UNREACHABLE' : 'NO_ANSWER', message, { cause: { status } })
  }

  async close(): Promise<void> {
    await Promise.all([this.#network.close(), this.#credentials.settled])
  }

  /** The end of a sentence about a response. */
  #detail(response: HttpResponse, text: string): string {
    const type = headerOf(response, 'content-type')
    // Masked before it is cut, so that no half of a secret is left.
    const body = this.server.masks
      .message(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, SHOWN_BODY)
    return type.includes('html') ? ' with a web page' : body && `: ${body}`
  }

  async #follow(url: URL, request: HttpRequest, token: string | undefined, hops = 0): Promise<HttpResponse> {
    const bearer = token === undefined ? undefined : { authorization: `Bearer ${token}` }
    const configured = this.server.launch.headers
    const cookie = await this.#cookies.headerFor(url, configured.cookie)
    const headers = { ...configured, ...(cookie && { cookie }), ...bearer, ...request.headers }
    const response = await this.#network.request(url, { ...request, headers })
    await this.#cookies.store(url, response)
    const next = this.#redirectOf(response, url)
    const keepsMethod = request.method === 'GET' || response.statusCode >= 307
    if (next?.origin !== url.origin || !keepsMethod || hops === MAX_REDIRECTS) return response
    void response.body.dump()
    return this.#follow(next, request, token, hops + 1)
  }

  #redirectOf(response: HttpResponse, from: URL): URL | undefined {
    if (response.statusCode < 300 || response.statusCode > 308) return undefined
    const location = headerOf(response, 'location')
    return location !== '' && URL.canParse(location, from.href) ? new URL(location, from) : undefined
  }
}
