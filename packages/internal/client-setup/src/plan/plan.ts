import { isDeepStrictEqual } from 'node:util'
import { attempt, valueIn } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { names, type ServerList, serversSchema } from '../client.js'
import type { Change } from './draft.js'

/** What happens to one list of servers. It is shown, so it holds names and paths and never a value. */
export interface Step extends Pick<ServerList, 'scope' | 'project' | 'file'> {
  gateway?: { name: string; config: string }
  /** Behind the gateway, or back from it. */
  moves: string[]
  /** Behind the gateway since an earlier run. */
  behind?: string[]
  stays: { server: string; reason: string }[]
  deny: string[]
  notes: string[]
}

/** What `--undo` needs: the list of servers and the gateway's config, before and after. */
export const moveSchema = z.object({
  scope: z.enum(['user', 'local', 'project']),
  project: z.string().optional(),
  file: z.string(),
  path: z.array(z.string()).readonly(),
  gateway: z.object({ name: z.string(), config: z.string() }),
  servers: z.object({ before: z.string(), after: z.string() }),
  config: z.object({ before: z.string().optional(), after: z.string() }),
})

export type Move = z.infer<typeof moveSchema>

export interface Plan {
  steps: Step[]
  /** In the order of writing: a server is in its new place before it leaves the old one. */
  changes: Change[]
  moves: Move[]
}

const configSchema = z.object({ mcpServers: serversSchema, sluice: z.object({ deny: names }).prefault({}) })

export const gatewayConfigIn = (file: string, text = ''): z.infer<typeof configSchema> =>
  attempt(file, () => configSchema.parse(valueIn(text) ?? {})) as z.infer<typeof configSchema>

export const serversIn = (text: string): Record<string, unknown> => serversSchema.parse(valueIn(text))

/** Equal as JSON, whatever the order of keys or the prototypes. */
export const sameJson = (a: unknown, b: unknown): boolean => isDeepStrictEqual(structuredClone(a), structuredClone(b))

export const firstTo = (files: string[], changes: Change[]): Change[] =>
  changes.toSorted((a, b) => Number(files.includes(b.file)) - Number(files.includes(a.file)))
