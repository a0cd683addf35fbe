import { randomUUID } from 'node:crypto'
import type { JSONRPCMessage, Transport, TransportSendOptions } from '@modelcontextprotocol/client'
import { MAX_MESSAGE_BYTES, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { type RemoteServer, startTimeoutOf } from '../resolved-server.js'
import { endsWithin } from '../waiting.js'
import { answerBehind } from './answered.js'
import { decodeMessages } from './bodies.js'
import { HttpClient } from './http-client.js'
import type { HttpResponse } from './network.js'

const DRAIN_MS = 2000
const PROBE_MS = 5000
const PROBE_ID = 'probe-'
// Some servers answer one of the two without a session.
const PROBES = ['ping', 'tools/list']
const ABOUT_SESSION = /session|not initiali[sz]ed|protocol version/i
// What SDKs answer with before a request reaches its handler.
const TRANSPORT_CODES = [
  RPC_CODES.transportError,
  RPC_CODES.sessionNotFound,
  RPC_CODES.unsupportedVersion,
  RPC_CODES.invalidRequest,
]

/** Only `certain` proves that the request did not run. With `likely`, the next request gets a new session. */
type SessionLoss = 'certain' | 'likely' | undefined

const isTurnedAway = (status: number): boolean => status === 400 || status === 404

const transportErrorIn = ({ error }: WireMessage): string =>
  error && TRANSPORT_CODES.includes(error.code) ? error.message : ''

export const answersProbe = ({ id, method }: WireMessage): boolean => !method && String(id).startsWith(PROBE_ID)

export const isRequest = ({ id, method }: WireMessage): boolean => id !== undefined && method !== undefined

/**
 * What Streamable HTTP and legacy SSE share. The SDK's transports are not used: they round numbers, have no size limit,
 * and do not tell whether a request that failed had reached the server.
 */
export abstract class RemoteTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  protected readonly http: HttpClient
  protected readonly maxBytes: number
  protected readonly closing = new AbortController()
  /** Set once the handshake has agreed on one. */
  protected version: string | undefined
  protected expired = false
  readonly #sending = new Map<WireMessage, { abort: AbortController; done: Promise<void> }>()
  #closed: Promise<void> | undefined

  constructor(protected readonly server: RemoteServer) {
    this.http = new HttpClient(server)
    this.maxBytes = server.entry.maxMessageBytes ?? MAX_MESSAGE_BYTES
  }

  abstract start(): Promise<void>
  protected abstract post(message: WireMessage, abort: AbortController): Promise<void>
  protected abstract get hasSession(): boolean
  /** Leaves the response unread. */
  protected abstract postOnly(message: WireMessage, signal: AbortSignal): Promise<HttpResponse>
  protected async endSession(): Promise<void> {}

  protected get is2026(): boolean {
    return this.version !== undefined && this.version >= '2026'
  }

  setProtocolVersion(version: string): void {
    this.version = version
  }

  async send(sent: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const message = sent as WireMessage
    if (this.expired) throw this.#expiry()
    if (message.method === 'notifications/cancelled') this.#abandon(message.params?.requestId)
    const abort = new AbortController()
    options?.requestSignal?.addEventListener('abort', () => abort.abort())
    // Only an answer may take long.
    const timer = isRequest(message) ? undefined : setTimeout(() => abort.abort(), startTimeoutOf(this.server))
    const done = this.post(message, abort)
    this.#sending.set(message, { abort, done })
    try {
      await done
    } catch (error) {
      // Some servers answer so for a session that they have forgotten.
      if (answerBehind(error)?.status === 401 && this.hasSession && (await this.#sessionLoss(401))) this.expire()
      throw error
    } finally {
      clearTimeout(timer)
      this.#sending.delete(message)
    }
  }

  close(): Promise<void> {
    this.#closed ??= Promise.resolve().then(async () => {
      this.closing.abort()
      this.onclose?.()
      if (!this.expired) await this.endSession().catch(() => {})
      await this.http.close()
    })
    return this.#closed
  }

  protected deliver(message: WireMessage): void {
    this.onmessage?.(message as JSONRPCMessage)
  }

  /** Takes a response with a failing status. It is the server's answer, or the session's end, or an error. */
  protected async failed(message: WireMessage, response: HttpResponse): Promise<void> {
    const { statusCode: status } = response
    const text = await this.http.errorText(response)
    const answer = decodeMessages(text).find(({ id, method }) => isRequest(message) && id === message.id && !method)
    // A handler's own answer may come with such a status too, and then the call has run.
    const complaint = answer ? transportErrorIn(answer) : text
    const isLostBySpec = status === 404 && this.hasSession && !answer && this.version !== undefined
    const loss = isLostBySpec ? 'certain' : ABOUT_SESSION.test(complaint) && (await this.#sessionLoss(status))
    if (loss) this.expire()
    if (loss === 'certain') throw this.#expiry()
    if (!answer) throw this.http.unanswered(response, text)
    this.deliver(answer)
  }

  /** Closes, once the other requests under way have learned for themselves whether they were accepted. */
  protected expire(): void {
    if (this.expired) return
    this.expired = true
    const others = Promise.allSettled([...this.#sending.values()].map(({ done }) => done))
    void endsWithin(others, DRAIN_MS).then(() => setImmediate(() => void this.close()))
  }

  /** A tool may speak of a session of its own, so words alone prove nothing. Harmless requests that fare the same do. */
  async #sessionLoss(status: number): Promise<SessionLoss> {
    if (this.version === undefined) return undefined
    if (this.is2026) return isTurnedAway(status) ? 'certain' : undefined
    const statuses = await Promise.all(PROBES.map((method) => this.#statusFor(method)))
    if (!statuses.includes(status)) return undefined
    return isTurnedAway(status) && statuses.every((other) => other === status) ? 'certain' : 'likely'
  }

  async #statusFor(method: string): Promise<number | undefined> {
    try {
      const probe: WireMessage = { jsonrpc: '2.0', id: PROBE_ID + randomUUID(), method }
      const response = await this.postOnly(probe, AbortSignal.timeout(PROBE_MS))
      void response.body.dump().catch(() => {})
      return response.statusCode
    } catch (error) {
      return answerBehind(error)?.status
    }
  }

  #expiry(): CatalogError {
    // A 2026-07-28 request may be the later round of a call whose first round has run.
    if (this.is2026) return new CatalogError('UNREACHABLE', `it no longer speaks ${this.version}. Try again`)
    return new CatalogError('UNREACHABLE', 'its session has expired', { sessionExpired: true })
  }

  /** No answer to a cancelled request will come, so its stream would stay open for good. */
  #abandon(id: unknown): void {
    for (const [message, { abort }] of this.#sending) if (isRequest(message) && message.id === id) abort.abort()
  }
}
