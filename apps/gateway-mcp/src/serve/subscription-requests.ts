import * as z from 'zod'
import type { ClientEvents } from './client-events.js'
import type { RequestHandler } from './service.js'

const resource = z.object({ uri: z.string() })

/** How a 2025 client subscribes to resources, by method. */
export function subscriptionRequests(events: ClientEvents | undefined): Map<string, RequestHandler> {
  const handler = (change: (uri: string) => unknown): RequestHandler => ({
    params: resource,
    async answer({ uri }) {
      await change(String(uri))
      return {}
    },
  })
  return new Map([
    ['resources/subscribe', handler((uri) => events?.subscribe(uri))],
    ['resources/unsubscribe', handler((uri) => events?.unsubscribe(uri))],
  ])
}
