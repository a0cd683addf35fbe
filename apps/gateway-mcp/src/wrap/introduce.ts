import { traitsOf } from '@sluice-mcp/clients'
import type { Listing } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'

/**
 * What the server would say of itself. It is started for that only if nothing is stored, or if what is stored is in
 * doubt and a correction would not reach the client later. Throws if the server cannot start.
 */
export async function introduce({ view, options }: Caller, name: string): Promise<Listing> {
  const upstream = view.catalog.upstream(name)
  const announcesChanges = upstream.listing?.capabilities.tools?.listChanged === true
  const canBeCorrected = announcesChanges && !traitsOf(options.clientName)?.ignoresListChanges
  const { freshness } = upstream
  if (freshness === 'missing' || (freshness === 'doubtful' && !canBeCorrected)) {
    await view.catalog.discover()
    if (upstream.error) throw upstream.error
  }
  if (!upstream.listing) throw view.catalog.unavailable(name)
  return upstream.listing
}
