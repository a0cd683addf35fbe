import {
  type CallContext,
  capabilityFor,
  type Generation,
  type JsonObject,
  LIST_NAMES,
  type ListName,
  type Message,
  mayAsk,
  parseJson,
  RPC_CODES,
  stringifyJson,
} from '@sluice-mcp/wire'
import type { ResolvedServer } from '../resolved-server.js'
import { askCaller, ClientAttribution } from './client-attribution.js'
import { JobPrivacy } from './job-privacy.js'
import { RootsWait } from './roots-wait.js'

export interface Audience {
  /** Those with a request under way, the oldest first. */
  callers(): CallContext[]
  /** Who hears the server while no request is under way. */
  host(): CallContext | undefined
  generation(): Generation | undefined
  listChanged(list: ListName): void
  resourceUpdated(params: JsonObject): void
}

/** Takes what one run of a server says or asks by itself to the client that it is for, if that can be told. */
export class UnpromptedMessages {
  readonly attribution = new ClientAttribution()
  readonly privacy = new JobPrivacy()
  readonly roots: RootsWait | undefined

  constructor(
    private readonly server: ResolvedServer,
    private readonly audience: Audience,
  ) {
    this.roots = server.capabilities.roots && new RootsWait()
  }

  notification(message: Message): void {
    const { method, params = {} } = message
    const lists = LIST_NAMES.filter((list) => method === `notifications/${capabilityFor(list)}/list_changed`)
    if (lists.length > 0) for (const list of lists) this.audience.listChanged(list)
    else if (method === 'notifications/resources/updated') this.audience.resourceUpdated(params)
    else this.#listenerTo(method)?.onNotification?.(this.#masked(message))
  }

  request(message: Message, withdrawn: AbortSignal): Promise<JsonObject> {
    const { inPlace, capabilities } = this.server
    if (!inPlace && !mayAsk(capabilities, message.method)) {
      return Promise.reject(Object.assign(new Error('Method not found'), { code: RPC_CODES.methodNotFound }))
    }
    const answer = askCaller(this.#clientToAsk(message), message, withdrawn)
    if (message.method === 'roots/list') this.roots?.asked(answer)
    return answer
  }

  get #isBetweenCalls(): boolean {
    return this.audience.callers().length === 0
  }

  #onlyCaller(): CallContext | undefined {
    return this.attribution.callerAmong(this.audience.callers(), this.audience.host())
  }

  #listenerTo(method: string): CallContext | undefined {
    if (method === 'notifications/message') return this.#logReader()
    const isPassedOn = this.server.inPlace || method === 'notifications/elicitation/complete'
    return isPassedOn ? this.#onlyCaller() : undefined
  }

  #logReader(): CallContext | undefined {
    if (this.#isBetweenCalls) this.privacy.heardBetweenCalls('log')
    const caller = this.#onlyCaller()
    return caller && this.privacy.mayReadLog(caller, this.audience.generation()) ? caller : undefined
  }

  #clientToAsk({ method }: Message): CallContext | undefined {
    if (this.#isBetweenCalls && method !== 'roots/list') this.privacy.heardBetweenCalls('question')
    const caller = this.#onlyCaller()
    return caller && this.privacy.mayBeAsked(caller) ? caller : undefined
  }

  #masked(message: Message): Message {
    return parseJson(this.server.masks.listing(stringifyJson(message))) as Message
  }
}
