import { attempt, type JsonPath, memberText, RawJson, removeMember, setMember, valueIn } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import type { Client } from '../client.js'
import type { Draft } from './draft.js'
import { firstTo, gatewayConfigIn, type Move, type Plan, type Step, sameJson, serversIn } from './plan.js'
import { restoreVariables } from './variables.js'

/** Takes back every move, the newest first. What was edited since, in the client or behind the gateway, is kept. */
export function planUndo(client: Client, moves: Move[], draft: Draft): Plan {
  const steps = moves.toReversed().map((move) => attempt(move.file, () => undo(client, move, draft)) as Step)
  const files = moves.map(({ file }) => file)
  return { steps, moves: [], changes: firstTo(files, draft.changes()) }
}

/** Makes in `text` the edits that turned `written` into `edited`. */
function replay(text: string, path: JsonPath, written: unknown, edited: unknown, client: Client): string {
  if (sameJson(written, edited)) return text
  if (edited === undefined) return removeMember(text, path)
  if (!isObject(written) || !isObject(edited)) {
    return setMember(text, path, JSON.parse(restoreVariables(JSON.stringify(edited), client.dialect)))
  }
  const keys = Object.keys({ ...written, ...edited })
  return keys.reduce((whole, key) => replay(whole, [...path, key], written[key], edited[key], client), text)
}

function undo(client: Client, move: Move, draft: Draft): Step {
  const { scope, project, file, path, gateway, servers } = move
  const step: Step = { scope, project, file, gateway, moves: [], stays: [], deny: [], notes: [] }
  const [before, after] = [serversIn(servers.before), serversIn(servers.after)]
  const moved = Object.keys(before).filter((name) => !Object.hasOwn(after, name))
  const listed = draft.member(file, path) ?? '{}'
  const present = serversIn(listed)
  const config = draft.text(gateway.config)
  const written = gatewayConfigIn(gateway.config, move.config.after)
  const current = gatewayConfigIn(gateway.config, config ?? move.config.after)

  // `original` is the list as it was, with the edits made behind the gateway. `merged` is today's, with the servers back.
  let [original, merged, rest] = [servers.before, listed, config ?? '']
  for (const server of moved) {
    original = replay(original, [server], written.mcpServers[server], current.mcpServers[server], client)
    const text = memberText(original, [server])
    const taken = Object.hasOwn(present, server)
    if (text === undefined) {
      if (!taken) step.notes.push(`${server} was removed behind the gateway, and is not brought back.`)
    } else if (taken && !sameJson(present[server], valueIn(text))) {
      step.stays.push({ server, reason: `${client.title} has got another server of this name` })
    } else {
      if (!taken) merged = setMember(merged, [server], new RawJson(text))
      rest = removeMember(rest, ['mcpServers', server])
      step.moves.push(server)
    }
  }
  const added = !Object.hasOwn(before, gateway.name)
  if (added) merged = removeMember(merged, [gateway.name])
  if (added && present[gateway.name] && !sameJson(present[gateway.name], after[gateway.name])) {
    step.notes.push(`The entry ${gateway.name} was edited. It is removed, and kept in the backup.`)
  }
  if (merged !== listed || listed === servers.after)
    draft.setMember(file, path, listed === servers.after ? original : merged)

  if (config === undefined) return step
  // What is left of the config once the servers are out shows whether anything else was edited.
  const left = moved.reduce((text, server) => removeMember(text, ['mcpServers', server]), move.config.after)
  const edited = step.stays.length > 0 || rest !== left
  draft.setText(gateway.config, edited ? rest : move.config.before)
  if (edited && added) {
    step.notes.push(
      `${gateway.config} is kept for your edits. Its servers and rules no longer apply to ${client.title}.`,
    )
  }
  return step
}
