import { type Message, RPC_CODES, type WireMessage } from '@sluice-mcp/wire'
import * as z from 'zod'
import type { ClientEvents } from '../serve/client-events.js'

const MAX_LISTENS = 1024
const LISTS = ['tools', 'prompts', 'resources'] as const

const listening = z.object({
  notifications: z.object({
    toolsListChanged: z.boolean().optional(),
    promptsListChanged: z.boolean().optional(),
    resourcesListChanged: z.boolean().optional(),
    resourceSubscriptions: z.array(z.string()).optional(),
  }),
})

// Compiling a parser for one use costs more than it saves.
const filterOf = ({ params }: WireMessage): z.infer<typeof listening>['notifications'] | undefined =>
  listening.safeParse(params, { jitless: true }).data?.notifications

interface Subscription {
  /** The list changes that it asked for, by their method. */
  methods: string[]
  uris: Set<unknown>
  acknowledged: boolean
}

/** The resources of a `subscriptions/listen` request, which the SDK answers without telling. */
export const listenedResources = (request: WireMessage): string[] => filterOf(request)?.resourceSubscriptions ?? []

/** The open `subscriptions/listen` requests of one stdio client. It hears of a change only through these. */
export class OpenSubscriptions {
  readonly #open = new Map<unknown, Subscription>()

  constructor(
    private readonly events: ClientEvents,
    private readonly write: (message: WireMessage) => void,
  ) {}

  /** Returns false for a malformed request. */
  open(request: WireMessage): boolean {
    const { id } = request
    const filter = filterOf(request)
    if (!filter) return false
    this.cancel(id) // A client that uses an id again has given the old request up.
    if (this.#open.size >= MAX_LISTENS) {
      this.write({
        jsonrpc: '2.0',
        id,
        error: { code: RPC_CODES.internalError, message: `At most ${MAX_LISTENS} listens can be open.` },
      })
      return true
    }
    const { resourceSubscriptions: uris = [] } = filter
    const lists = LISTS.filter((list) => filter[`${list}ListChanged`])
    const methods = lists.map((list) => `notifications/${list}/list_changed`)
    const listen = { methods, uris: new Set(uris), acknowledged: false }
    const notifications = {
      ...Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true])),
      ...(uris.length > 0 && { resourceSubscriptions: uris }),
    }
    this.#open.set(id, listen)
    // It subscribes before it acknowledges, so that no later update is missed.
    void Promise.allSettled(uris.map((uri) => this.events.subscribe(uri))).then(() => {
      if (this.#open.get(id) !== listen) return
      listen.acknowledged = true
      this.#send(id, { method: 'notifications/subscriptions/acknowledged', params: { notifications } })
    })
    return true
  }

  /** Returns whether such a request was open. */
  cancel(id: unknown): boolean {
    const listen = this.#open.get(id)
    if (!listen) return false
    this.#open.delete(id)
    const others = [...this.#open.values()]
    for (const uri of listen.uris) if (!others.some(({ uris }) => uris.has(uri))) this.events.unsubscribe(uri as string)
    return true
  }

  publish(change: Message): void {
    for (const [id, { methods, uris, acknowledged }] of this.#open) {
      if (acknowledged && (methods.includes(change.method) || uris.has(change.params?.uri))) this.#send(id, change)
    }
  }

  #send(id: unknown, { method, params }: Message): void {
    const _meta = { 'io.modelcontextprotocol/subscriptionId': id }
    this.write({ jsonrpc: '2.0', method, params: { ...params, _meta } })
  }
}
