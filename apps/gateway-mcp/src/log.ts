import { messageOf } from '@sluice-mcp/wire'
import type { Caller } from './caller.js'

const warned = new Set<string>()

export const warn = (message: string): void => console.error(`sluice-gateway: ${message}`)

export function warnOnce(message: string): void {
  if (!warned.has(message)) warn(message)
  warned.add(message)
}

/** Lists every server in reach, however long it takes, and logs what is wrong with them or with the scope. */
export async function logProblems({ gateway, options }: Caller): Promise<void> {
  const caller = gateway.caller({ ...options, waitMs: Number.POSITIVE_INFINITY })
  await caller.discover()
  for (const { error } of caller.view.missing) if (error) warnOnce(error)
  for (const { name, listing } of caller.view.servers) {
    if (listing?.skipped.length) warnOnce(`Malformed tools of ${name} are left out: ${listing.skipped.join(', ')}`)
  }
  for (const warning of await caller.verifyScope().catch((error) => [messageOf(error)])) warnOnce(warning)
}
