import { nearNames } from '@sluice-mcp/spelling'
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

/** The other keys are the gateway's or another program's, but a slip for this one would deny nothing. */
const refuseSlipsFor =
  (meant: string) =>
  (object: object, context: z.RefinementCtx): void => {
    const others = Object.keys(object).filter((key) => key !== meant && Math.abs(key.length - meant.length) <= 2)
    for (const key of nearNames(meant, others)) {
      context.addIssue({ code: 'custom', path: [key], message: `did you mean "${meant}"?` })
    }
  }

const ownKeySchema = z.looseObject({ deny: z.array(z.string().trim().min(1)).optional() })
const denySchema = z
  .looseObject({ sluice: ownKeySchema.superRefine(refuseSlipsFor('deny')).optional() })
  .superRefine(refuseSlipsFor('sluice'))
  .refine((document) => !('deny' in document), { path: ['deny'], error: 'this key belongs under "sluice"' })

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
