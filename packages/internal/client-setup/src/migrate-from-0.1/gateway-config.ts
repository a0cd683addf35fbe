import { memberText, RawJson, readOrExplain, setMember } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { json } from '../formats/json.js'
import type { Draft } from '../plan/draft.js'
import { members, names } from '../schemas.js'
import type { Move } from './journal.js'

const configSchema = z.object({ mcpServers: members, sluice: z.object({ deny: names }).prefault({}) })

export type GatewayConfig = z.infer<typeof configSchema>

export const gatewayConfigIn = (file: string, text = ''): GatewayConfig =>
  readOrExplain(file, () => configSchema.parse(json.parse(text) ?? {})) as GatewayConfig

/** A config that has lost every server that was moved to it would give the client none back. The journal has them. */
export function refillIfEmptied({ gateway: { config: file }, config: { after } }: Move, draft: Draft): void {
  const written = Object.keys(gatewayConfigIn(file, after).mcpServers)
  const { mcpServers } = gatewayConfigIn(file, draft.text(file))
  if (written.some((server) => Object.hasOwn(mcpServers, server))) return

  const holdsNothing = Object.keys(mcpServers).length === 0 && !draft.value(file, ['sluice'])
  const restore = (text: string, server: string): string =>
    setMember(text, ['mcpServers', server], new RawJson(memberText(after, ['mcpServers', server]) ?? '{}'))
  draft.edit(file, (text) => (holdsNothing ? after : written.reduce(restore, text)))
}

/** Adds to the `deny` of a config, which need not exist. */
export function addDenials(file: string, patterns: string[], draft: Draft): void {
  const { deny } = gatewayConfigIn(file, draft.text(file)).sluice
  const added = patterns.filter((pattern) => !deny.includes(pattern))
  if (added.length === 0) return
  draft.edit(file, (text) =>
    setMember(text || setMember('', ['mcpServers'], {}), ['sluice', 'deny'], [...deny, ...added]),
  )
}
