import { messageOf } from '@sluice-mcp/wire'
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici'
import manifest from '../../package.json' with { type: 'json' }
import type { Environment } from '../config/expand.js'
import { CatalogError } from '../error.js'

export interface HttpRequest {
  method: string
  headers?: Record<string, string>
  body?: string
  signal?: AbortSignal
}

export type HttpResponse = Dispatcher.ResponseData

// A server that compresses a stream may hold its events back. One that does so unasked is understood all the same.
const DEFAULT_HEADERS = { 'user-agent': `sluice/${manifest.version}`, 'accept-encoding': 'identity' }
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
// By default a response fails after five silent minutes. A call runs until it ends or is cancelled.
const NO_TIME_LIMITS = { headersTimeout: 0, bodyTimeout: 0 }

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK.includes(hostname)

export const headerOf = ({ headers }: HttpResponse, name: string): string => [headers[name] ?? []].flat().join(', ')

/** Connections to the web, through the proxies that the environment names. */
export class Network {
  readonly #direct = new Agent(NO_TIME_LIMITS)
  #proxied: Dispatcher | undefined
  #closed = false

  constructor(private readonly env: Environment) {}

  /** Follows no redirect. Fails with UNREACHABLE only if the body provably never left. */
  async request(url: URL, { method, headers, body, signal }: HttpRequest): Promise<HttpResponse> {
    let left = false
    // undici reads the body only once it has connected: after DNS, the proxy and TLS.
    function* pulled(): Generator<string | undefined> {
      left = true
      yield body
    }
    const length = body === undefined ? {} : { 'content-length': String(Buffer.byteLength(body)) }
    try {
      const response = await this.#dispatcherFor(url).request({
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: { ...DEFAULT_HEADERS, ...headers, ...length },
        // undici takes any iterable, which its types do not say.
        body: body === undefined ? undefined : (pulled() as never),
        signal,
      })
      response.body.on('error', () => {}) // It matters only to whoever reads the body.
      return response
    } catch (cause) {
      if (left) throw new CatalogError('NO_ANSWER', `the connection broke (${reasonOf(cause)})`)
      throw new CatalogError('UNREACHABLE', `cannot connect to ${url.host} (${reasonOf(cause)})`)
    }
  }

  /** Ends every request under way. */
  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([this.#direct.destroy(), this.#proxied?.destroy()])
  }

  #dispatcherFor(url: URL): Dispatcher {
    // Through a proxy, a loopback address would mean the proxy's machine.
    if (isLoopback(url) || this.#closed) return this.#direct
    const variable = (name: string): string => (this.env[name] || this.env[name.toUpperCase()] || '').trim()
    const proxy = (name: string): string => variable(name).replace(/^(?=.)(?!\w+:\/\/)/, 'http://')
    this.#proxied ??= new EnvHttpProxyAgent({
      ...NO_TIME_LIMITS,
      httpProxy: proxy('http_proxy'),
      httpsProxy: proxy('https_proxy'),
      noProxy: variable('no_proxy'),
      // Proxies commonly allow CONNECT for HTTPS alone.
      proxyTunnel: false,
    })
    return this.#proxied
  }
}

function reasonOf(error: unknown): string {
  // A host with several addresses fails once for each.
  if (error instanceof AggregateError) return reasonOf(error.errors.at(-1))
  const { code = '' } = error as NodeJS.ErrnoException
  if (code === 'ERR_INVALID_URL') return 'HTTP_PROXY or HTTPS_PROXY is not an address'
  const advice = /SELF_SIGNED|UNABLE_TO_(?:GET|VERIFY)/.test(code) ? '; to trust its CA, set NODE_EXTRA_CA_CERTS' : ''
  return messageOf(error).trim() + advice
}
