import type { Rule } from '../rules/rule.js'
import { applyRules, overlap } from './apply-rules.js'
import type { Draft } from './draft.js'
import { gatewayConfigIn, type Move, type Step, sameJson } from './plan.js'
import type { MoveRequest, Target } from './request.js'
import { type Obstacle, type TranslatedEntry, translateEntry } from './translate-entry.js'

export type Moving = Map<string, TranslatedEntry>

/** Which of a site's servers move, which stay and why, and what is denied. */
export function decideSite(
  { site, locked }: Target,
  gateway: Move['gateway'],
  rules: Rule[],
  { client, setup, anyway }: MoveRequest,
  draft: Draft,
): { step: Step; moving: Moving } {
  const { scope, project, file } = site
  const step: Step = { scope, project, file, moves: [], stays: [], deny: [], notes: [] }
  const moving: Moving = new Map()
  const { mcpServers: behind, sluice } = gatewayConfigIn(gateway.config, draft.text(gateway.config))
  const deny = new Set<string>()

  for (const [server, value] of Object.entries(site.servers).filter(([name]) => name !== gateway.name)) {
    const translated = translateEntry(value, client, { project, showsLogins: setup.showsLogins })
    const verdict = applyRules(rules, site, server, gateway.name)
    const twin = setup.sites.find(
      (other) => other !== site && Object.hasOwn(other.servers, server) && overlap(other, site),
    )
    const clashes = Object.hasOwn(behind, server) && !sameJson(behind[server], translated.entry)
    const obstacles: Obstacle[] = [
      ...(locked ? [{ reason: locked }] : []),
      ...translated.obstacles,
      ...(twin ? [{ reason: `${twin.project ?? twin.file} has a server of this name, and one hides the other` }] : []),
      ...verdict.obstacles,
      ...(clashes ? [{ reason: 'another server of this name is behind the gateway' }] : []),
    ]
    const obstacle = obstacles.find(({ doubt }) => !doubt) ?? (anyway.includes(server) ? undefined : obstacles[0])
    if (obstacle) {
      step.stays.push({ server, reason: obstacle.reason + (obstacle.doubt ? `. --anyway ${server} moves it` : '') })
      continue
    }
    moving.set(server, translated)
    step.notes.push(...verdict.notes)
    for (const pattern of verdict.deny) deny.add(pattern)
  }

  // The client may have got rules since these were moved.
  step.behind = Object.keys(behind).filter((name) => !Object.hasOwn(site.servers, name))
  for (const server of locked ? [] : step.behind) {
    const verdict = applyRules(rules, site, server, gateway.name)
    for (const pattern of verdict.deny) deny.add(pattern)
    const lost = verdict.obstacles.find(({ doubt }) => !doubt)
    if (lost) step.notes.push(`${server} is already behind the gateway, but ${lost.reason}. --undo brings it back.`)
  }
  step.moves = [...moving.keys()]
  step.deny = [...deny].filter((pattern) => !sluice.deny.includes(pattern))
  if (moving.size > 0 || Object.hasOwn(site.servers, gateway.name)) step.gateway = gateway
  return { step, moving }
}
