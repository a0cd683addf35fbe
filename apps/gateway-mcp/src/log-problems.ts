import { messageOf } from '@sluice-mcp/wire'
import type { Caller } from './caller.js'
import { warnOnce } from './log.js'

/** Lists every server in reach, however long it takes, and logs what is wrong with them or with the scope. */
export async function logProblems(given: Caller): Promise<void> {
  const caller = given.with({ waitMs: Number.POSITIVE_INFINITY })
  await caller.discover()
  for (const { error } of caller.view.missing) if (error) warnOnce(error.message)
  for (const { name, listing } of caller.view.servers) {
    if (listing?.skipped.length) warnOnce(`Malformed tools of ${name} are left out: ${listing.skipped.join(', ')}`)
  }
  for (const warning of await caller.verifyScope().catch((error) => [messageOf(error)])) warnOnce(warning)
}
