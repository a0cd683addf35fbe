import { isAbsolute } from 'node:path'
import { attempt, removeMember, setMember } from '@sluice-mcp/user-files'
import type { ServerList } from '../client.js'
import { gatewayEntrySchema } from './choose-gateway.js'
import type { Moving } from './decide-site.js'
import type { Draft } from './draft.js'
import { gatewayConfigIn, type Move, type Step, sameJson } from './plan.js'
import type { MoveRequest } from './request.js'

/** Writes a step into the draft. Undefined if there is nothing to change. */
export function editSite(
  site: ServerList,
  step: Step,
  moving: Moving,
  { client, command, exists }: MoveRequest,
  draft: Draft,
): Move | undefined {
  const { gateway } = step
  if (!gateway) return undefined
  const { scope, project, file, path } = site
  const before = { servers: draft.member(file, path) ?? '{}', config: draft.text(gateway.config) }

  let config = before.config ?? ''
  for (const [server, { entry }] of moving) config = setMember(config, ['mcpServers', server], entry)
  const deny = [...gatewayConfigIn(gateway.config, config).sluice.deny, ...step.deny]
  if (step.deny.length > 0) config = setMember(config, ['sluice', 'deny'], deny)

  const old = gatewayEntrySchema.safeParse(site.servers[gateway.name]).data
  const fresh = command(gateway.config)
  const entry = old ? { ...old } : { ...(client.id !== 'claude-desktop' && { type: 'stdio' }), ...fresh }
  // An upgrade of Node or of Sluice can take the old files away.
  if (old && [old.command, old.args[0] ?? ''].some((part) => isAbsolute(part) && !exists(part))) {
    Object.assign(entry, { command: fresh.command, args: [...fresh.args.slice(0, 1), ...old.args.slice(1)] })
    step.notes.push(`The command of ${gateway.name} is gone, and is set anew.`)
  }
  const env = Object.assign({}, old?.env, ...[...moving.values()].map(({ forwarded }) => forwarded))
  const wanted = { ...entry, ...(Object.keys(env).length > 0 && { env }) }
  const added = sameJson(wanted, old) ? before.servers : setMember(before.servers, [gateway.name], wanted)
  const servers = attempt(file, () => step.moves.reduce((text, server) => removeMember(text, [server]), added)) ?? added

  if (servers === before.servers && config === (before.config ?? '')) return undefined
  draft.setText(gateway.config, config)
  draft.setMember(file, path, servers)
  return {
    scope,
    project,
    file,
    path,
    gateway,
    servers: { before: before.servers, after: servers },
    config: { before: before.config, after: config },
  }
}
