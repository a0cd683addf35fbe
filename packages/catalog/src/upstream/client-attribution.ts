import type { CallContext, JsonObject, Message } from '@sluice-mcp/wire'

const ABANDONED_FOR_MS = 30_000

/** Whom a server's unprompted message is for. Before 2026-07-28 it does not say which request it belongs to. */
export class ClientAttribution {
  /** By client, until when the server may still be at work on a request that was given up. */
  readonly #abandoned = new Map<unknown, number>()

  /** A server need not heed a cancellation, and its late question must not go to whoever calls next. */
  abandon({ client }: CallContext): void {
    this.#forgetOld()
    this.#abandoned.set(client, Date.now() + ABANDONED_FOR_MS)
  }

  /** A caller, only if every request under way is that client's. With none under way, `host`. */
  callerAmong(callers: CallContext[], host: CallContext | undefined): CallContext | undefined {
    const newest = callers.findLast(({ ask }) => ask) ?? callers.at(-1)
    if (!newest) return host
    this.#forgetOld()
    const clients = [...callers.map(({ client }) => client), ...this.#abandoned.keys()]
    return clients.every((client) => client === newest.client) ? newest : undefined
  }

  #forgetOld(): void {
    for (const [client, until] of this.#abandoned) if (until < Date.now()) this.#abandoned.delete(client)
  }
}

export async function askCaller(
  caller: CallContext | undefined,
  request: Message,
  signal: AbortSignal,
): Promise<JsonObject> {
  // Such a server keeps the roots that it is given, and would apply them to every client.
  const wouldSpread = request.method === 'roots/list' && caller?.shared
  if (caller?.ask && !wouldSpread) return caller.ask(request, signal)
  if (request.method === 'elicitation/create') return { action: 'decline' }
  throw new Error('Declined: the request cannot be tied to one client.')
}
