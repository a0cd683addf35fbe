import { isDeepStrictEqual } from 'node:util'
import { memberText, RawJson, readOrExplain, removeMember, setMember } from '@sluice-mcp/user-files'
import * as z from 'zod'
import type { Client } from '../client.js'
import { asResultsEntry, asWrapped } from '../entries/gateway-entry.js'
import { json } from '../formats/json.js'
import type { Draft } from '../plan/draft.js'
import { emptyStep, type Step } from '../plan/plan.js'
import { members, names } from '../schemas.js'
import { type GatewayConfig, gatewayConfigIn } from './gateway-config.js'
import type { Move } from './journal.js'
import { replay } from './replay.js'

const serversIn = (text: string): Record<string, unknown> => members.parse(json.parse(text))
const exclusionsSchema = z.object({ excludeTools: names, disabledTools: names })

interface TakenBack {
  step: Step
  /** The tools that the user excluded in a moved entry, as `server/tool`. Not every client knows those keys. */
  excluded: string[]
}

/**
 * What was edited since, in the client or behind the gateway, is kept. With `keepsOwnGateway`, the gateway's entry stays
 * if the user has put servers of their own behind it.
 */
export function takeBackMove(move: Move, client: Client, keepsOwnGateway: boolean, draft: Draft): TakenBack {
  const { file, path, gateway, servers } = move
  const step = emptyStep(move)
  const [before, after] = [serversIn(servers.before), serversIn(servers.after)]
  const moved = Object.keys(before).filter((name) => !Object.hasOwn(after, name))
  const listed = readOrExplain(file, () => memberText(draft.text(file) ?? '', path)) ?? '{}'
  const present = readOrExplain(file, () => serversIn(listed)) ?? {}
  const written = gatewayConfigIn(gateway.config, move.config.after)
  const current = gatewayConfigIn(gateway.config, draft.text(gateway.config))

  /** The list as it was, with the edits that were made behind the gateway. */
  let original = servers.before
  /** Today's list, with the servers back. */
  let merged = listed
  for (const server of moved) {
    original = replay(original, [server], written.mcpServers[server], current.mcpServers[server], client.id)
    const text = memberText(original, [server])
    const namesake = present[server]
    if (text === undefined) {
      if (!namesake) step.notes.push(`${server} was removed behind the gateway, and is not brought back.`)
    } else if (namesake && !asWrapped(namesake) && !isDeepStrictEqual(namesake, json.parse(text))) {
      step.stays.push({ server, reason: `${client.title} has got another server of this name` })
    } else {
      if (!namesake) merged = setMember(merged, [server], new RawJson(text))
      step.returns.push(server)
    }
  }
  restoreConfig(move, moved, step.returns, draft)

  const addedEntry = !Object.hasOwn(before, gateway.name) && !asResultsEntry(present[gateway.name])
  const behind = Object.keys(gatewayConfigIn(gateway.config, draft.text(gateway.config)).mcpServers)
  const keepsEntry = addedEntry && keepsOwnGateway && behind.length > 0
  if (keepsEntry) {
    step.notes.push(`The entry ${gateway.name} stays, for ${behind.join(', ')} in ${gateway.config}.`)
  } else if (addedEntry) {
    merged = removeMember(merged, [gateway.name])
    if (present[gateway.name] && !isDeepStrictEqual(present[gateway.name], after[gateway.name])) {
      step.notes.push(`The entry ${gateway.name} was edited. It is removed, and kept in the backup.`)
    }
    if (draft.text(gateway.config) !== undefined) step.notes.push(`${gateway.config} is kept for your edits.`)
  }

  const restored = listed === servers.after && !keepsEntry ? original : merged
  if (restored !== listed) draft.edit(file, (text) => setMember(text, path, new RawJson(restored)))
  return { step, excluded: step.returns.flatMap((server) => newExclusions(server, written, current)) }
}

/** Takes out of the gateway's config what the move put in. If that is all there is, it is as it was before. */
function restoreConfig({ gateway, config }: Move, moved: string[], returned: string[], draft: Draft): void {
  const file = gateway.config
  const without = (text: string, servers: string[]): string =>
    servers.reduce((rest, server) => removeMember(rest, ['mcpServers', server]), text)
  draft.edit(file, (text) => without(text, returned))
  if (draft.text(file) === without(config.after, moved)) {
    draft.setText(file, config.before)
    return
  }

  // The denials that were copied from the client are still in the client. A server that stays behind keeps its own.
  const denialsIn = (text: string | undefined): string[] => gatewayConfigIn(file, text).sluice.deny
  const earlier = denialsIn(config.before)
  const copied = denialsIn(config.after)
    .filter((pattern) => !earlier.includes(pattern))
    .filter((pattern) => returned.some((server) => pattern.startsWith(`${server}/`)))
  const kept = denialsIn(draft.text(file)).filter((pattern) => !copied.includes(pattern))
  if (copied.length > 0) draft.edit(file, (text) => setMember(text, ['sluice', 'deny'], kept))
}

function newExclusions(server: string, written: GatewayConfig, current: GatewayConfig): string[] {
  const excludedIn = ({ mcpServers }: GatewayConfig): string[] =>
    Object.values(exclusionsSchema.safeParse(mcpServers[server]).data ?? {}).flat()
  const earlier = excludedIn(written)
  return excludedIn(current).flatMap((tool) => (earlier.includes(tool) ? [] : `${server}/${tool}`))
}
