import { readDenial, type ToolRef } from '@sluice-mcp/tool-patterns'
import * as z from 'zod'
import type { Config } from '../config/config.js'

/** Which tools a view holds. A scope of `@sluice-mcp/scoping` is one. */
export interface ToolFilter {
  decide(tool: ToolRef): { callable: boolean; reason: string }
  /** Whether to show this tool as read-only, whatever its server says. */
  marksAsRead?(tool: ToolRef): boolean
  /** Whether a tool of this server could be callable, so that the others need never be started. */
  reaches(server: string): boolean
}

const denySchema = z.object({
  sluice: z.object({ deny: z.array(z.string().trim().min(1)).optional() }).optional(),
})

/** Everything but what is under `sluice.deny`. */
export function denyFilter(config: Config): ToolFilter {
  const patterns = config.parse(denySchema).sluice?.deny ?? []
  const denials = patterns.map((pattern) => readDenial(pattern, Object.keys(config.servers)))
  return {
    decide(tool) {
      const denial = denials.find(({ matches }) => matches(tool))
      return { callable: !denial, reason: denial ? `denied by "${denial.typed}"` : 'not denied' }
    },
    reaches: (server) => !denials.some(({ covers }) => covers(server)),
  }
}
