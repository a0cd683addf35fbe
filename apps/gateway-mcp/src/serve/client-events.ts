import { capabilityFor, type Message } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { GatewayError } from '../error.js'
import { serversTools } from '../tools/tool-list.js'

const MAX_SUBSCRIPTIONS = 10_000

/** What a client hears between its requests: list changes, and updates of the resources it subscribed to. */
export class ClientEvents {
  readonly #subscriptions = new Map<string, Promise<() => void>>()
  readonly #stopListening: () => void
  #listedTools: string | undefined

  constructor(
    private readonly caller: Caller,
    private readonly notify: (notification: Message) => void,
  ) {
    const changed = (list: string): void => notify({ method: `notifications/${list}/list_changed` })
    this.#listedToolsChanged()
    this.#stopListening = caller.gateway.onChange((change) => {
      if (!change) return this.#configChanged(changed)
      const { catalog, scope } = this.view ?? {}
      if (catalog !== change.catalog || !scope?.reaches(change.server)) return
      const isShown = change.list !== 'tools' || scope.lists(change.server) || this.#listedToolsChanged()
      if (isShown) changed(capabilityFor(change.list))
    })
  }

  async subscribe(uri: string): Promise<void> {
    if (this.#subscriptions.size >= MAX_SUBSCRIPTIONS && !this.#subscriptions.has(uri)) {
      throw new GatewayError('REFUSED', `A client may subscribe to ${MAX_SUBSCRIPTIONS} resources at most.`)
    }
    const subscription = this.#subscriptions.get(uri)?.catch(() => this.#open(uri)) ?? this.#open(uri)
    this.#subscriptions.set(uri, subscription)
    await subscription.catch((error: unknown) => {
      this.#subscriptions.delete(uri)
      throw error
    })
  }

  unsubscribe(uri: string): void {
    end(this.#subscriptions.get(uri))
    this.#subscriptions.delete(uri)
  }

  close(): void {
    this.#stopListening()
    for (const uri of this.#subscriptions.keys()) this.unsubscribe(uri)
  }

  async #open(uri: string): Promise<() => void> {
    await this.caller.discover()
    const { view } = this.caller
    const { server, uri: own } = await view.locateResource(uri)
    const prefix = uri.slice(0, uri.length - own.length)
    return view.catalog
      .upstream(server)
      .subscribe(own, (params) =>
        this.notify({ method: 'notifications/resources/updated', params: { uri: prefix + params.uri } }),
      )
  }

  /** Since this was last asked. Behind the base tools, any server may have a tool that is listed under its own name. */
  #listedToolsChanged(): boolean {
    const before = this.#listedTools
    this.#listedTools = this.view?.scope.expose === 'search' ? JSON.stringify(serversTools(this.caller)) : undefined
    return this.#listedTools !== before
  }

  #configChanged(changed: (list: string) => void): void {
    this.#listedToolsChanged()
    for (const list of ['tools', 'prompts', 'resources']) changed(list)
    // Its server may have been replaced, or have left the scope. The next edit may bring it back, so the URI is kept.
    for (const [uri, old] of [...this.#subscriptions]) {
      const renewed = this.#open(uri)
      this.#subscriptions.set(uri, renewed)
      void Promise.allSettled([renewed]).then(() => end(old))
    }
  }

  /** Unset when an edit has removed a group that this client asked for. */
  get view(): Caller['view'] | undefined {
    try {
      return this.caller.view
    } catch {
      return undefined
    }
  }
}

function end(subscription: Promise<() => void> | undefined): void {
  subscription?.then(
    (stop) => stop(),
    () => {},
  )
}
