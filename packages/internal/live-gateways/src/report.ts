import * as z from 'zod'

export const VERSION = 1

const serverSchema = z.object({
  name: z.string(),
  /** `idle`: it starts at its next use. `unavailable`: its entry is disabled, or cannot be used. */
  state: z.enum(['idle', 'starting', 'running', 'failed', 'unavailable']),
  /** Of a local server that is up. */
  pid: z.number().optional(),
  problem: z.string().optional(),
  /** The end of what it last printed, with secrets masked. */
  stderr: z.string().optional(),
})

export const reportSchema = z.object({
  via: z.string(),
  clients: z.array(z.string()),
  project: z.string(),
  startedAt: z.string(),
  servers: z.array(serverSchema),
})

export type ServerReport = z.infer<typeof serverSchema>

/** What a gateway says of itself. */
export type GatewayReport = z.infer<typeof reportSchema>
